import { Args, ID, Mutation, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import type { Caller } from '../../platform/caller.js';
import { ArgumentsOf, IdArgument, InputArgument } from '../../platform/graphql/arguments.js';
import { CurrentCaller, Needs } from '../../platform/http/caller.decorator.js';
import { PageArguments, type Page } from '../../platform/paging.js';
import { DeliveriesService } from './deliveries.service.js';
import { DeliveryLog } from './delivery-log.js';
import { DeliveryFilter, DeliveryPage, DeliveryView } from './delivery.shapes.js';
import {
  CreateWebhookInput,
  RotateSecretInput,
  UpdateWebhookInput,
  WEBHOOK_SUMMARIES,
  WebhookPage,
  WebhookView,
  WebhookWithSecretView,
} from './webhook.shapes.js';
import { WebhooksService } from './webhooks.service.js';

@Needs('MANAGE')
@Resolver(() => WebhookView)
export class WebhooksResolver {
  constructor(
    private readonly service: WebhooksService,
    private readonly deliveriesService: DeliveriesService,
    private readonly deliveryLog: DeliveryLog,
  ) {}

  @Mutation(() => WebhookWithSecretView, { description: WEBHOOK_SUMMARIES.create })
  createWebhook(
    @CurrentCaller() caller: Caller,
    @InputArgument(CreateWebhookInput) input: CreateWebhookInput,
  ): Promise<WebhookWithSecretView> {
    return this.service.create(caller, input);
  }

  @Query(() => WebhookPage, { description: WEBHOOK_SUMMARIES.list })
  webhooks(
    @CurrentCaller() caller: Caller,
    @ArgumentsOf(PageArguments) paging: PageArguments,
  ): Promise<Page<WebhookView>> {
    return this.service.list(caller, paging);
  }

  @Query(() => WebhookView, { description: WEBHOOK_SUMMARIES.get })
  webhook(
    @CurrentCaller() caller: Caller,
    @IdArgument('webhook') id: string,
  ): Promise<WebhookView> {
    return this.service.get(caller, id);
  }

  @Mutation(() => WebhookView, { description: WEBHOOK_SUMMARIES.update })
  updateWebhook(
    @CurrentCaller() caller: Caller,
    @IdArgument('webhook') id: string,
    @InputArgument(UpdateWebhookInput) input: UpdateWebhookInput,
  ): Promise<WebhookView> {
    return this.service.update(caller, id, input);
  }

  @Mutation(() => ID, { description: WEBHOOK_SUMMARIES.delete })
  deleteWebhook(
    @CurrentCaller() caller: Caller,
    @IdArgument('webhook') id: string,
  ): Promise<string> {
    return this.service.delete(caller, id);
  }

  @Mutation(() => WebhookWithSecretView, { description: WEBHOOK_SUMMARIES.rotate })
  rotateWebhookSecret(
    @CurrentCaller() caller: Caller,
    @IdArgument('webhook') id: string,
    @InputArgument(RotateSecretInput) input: RotateSecretInput,
  ): Promise<WebhookWithSecretView> {
    return this.service.rotateSecret(caller, id, input);
  }

  @Mutation(() => DeliveryView, { description: WEBHOOK_SUMMARIES.ping })
  pingWebhook(
    @CurrentCaller() caller: Caller,
    @IdArgument('webhook') id: string,
  ): Promise<DeliveryView> {
    return this.deliveriesService.ping(caller, id);
  }

  @Mutation(() => DeliveryView, { description: WEBHOOK_SUMMARIES.redeliver })
  redeliverWebhook(
    @CurrentCaller() caller: Caller,
    @IdArgument('webhook') id: string,
    @Args('deliveryId', { type: () => ID, description: 'The id of the delivery.' })
    deliveryId: string,
  ): Promise<DeliveryView> {
    return this.deliveriesService.redeliver(caller, id, deliveryId);
  }

  @ResolveField(() => DeliveryPage, { description: WEBHOOK_SUMMARIES.deliveries })
  deliveries(
    @Parent() webhook: WebhookView,
    @ArgumentsOf(DeliveryFilter) filter: DeliveryFilter,
  ): Promise<Page<DeliveryView>> {
    return this.deliveryLog.page(webhook, filter);
  }
}
