import { Body, Delete, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { ApiBody } from '@nestjs/swagger';
import { readShape } from '../../engine/input/read-shape.js';
import type { Caller } from '../../platform/caller.js';
import { CurrentCaller, Needs } from '../../platform/http/caller.decorator.js';
import { Answers, Resource } from '../../platform/http/routes.js';
import { PageArguments, type Page } from '../../platform/paging.js';
import { DeliveriesService } from './deliveries.service.js';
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
@Resource('webhooks', 'Webhooks')
export class WebhooksController {
  constructor(
    private readonly webhooks: WebhooksService,
    private readonly deliveries: DeliveriesService,
  ) {}

  @Post()
  @Answers('createWebhook', WEBHOOK_SUMMARIES.create, WebhookWithSecretView, 201)
  create(
    @CurrentCaller() caller: Caller,
    @Body() input: CreateWebhookInput,
  ): Promise<WebhookWithSecretView> {
    return this.webhooks.create(caller, input);
  }

  @Get()
  @Answers('listWebhooks', WEBHOOK_SUMMARIES.list, WebhookPage)
  list(
    @CurrentCaller() caller: Caller,
    @Query() paging: PageArguments,
  ): Promise<Page<WebhookView>> {
    return this.webhooks.list(caller, paging);
  }

  @Get(':id')
  @Answers('getWebhook', WEBHOOK_SUMMARIES.get, WebhookView)
  get(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<WebhookView> {
    return this.webhooks.get(caller, id);
  }

  @Patch(':id')
  @Answers('updateWebhook', WEBHOOK_SUMMARIES.update, WebhookView)
  update(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Body() input: UpdateWebhookInput,
  ): Promise<WebhookView> {
    return this.webhooks.update(caller, id, input);
  }

  @Delete(':id')
  @Answers('deleteWebhook', WEBHOOK_SUMMARIES.delete, null)
  async delete(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<void> {
    await this.webhooks.delete(caller, id);
  }

  @Post(':id/rotate-secret')
  @ApiBody({ type: RotateSecretInput, required: false })
  @Answers('rotateWebhookSecret', WEBHOOK_SUMMARIES.rotate, WebhookWithSecretView)
  rotateSecret(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Body() sent: unknown,
  ): Promise<WebhookWithSecretView> {
    return this.webhooks.rotateSecret(caller, id, readShape(RotateSecretInput, sent ?? {}));
  }

  @Post(':id/ping')
  @Answers('pingWebhook', WEBHOOK_SUMMARIES.ping, DeliveryView, 202)
  ping(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<DeliveryView> {
    return this.deliveries.ping(caller, id);
  }

  @Get(':id/deliveries')
  @Answers('listWebhookDeliveries', WEBHOOK_SUMMARIES.deliveries, DeliveryPage)
  listDeliveries(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Query() filter: DeliveryFilter,
  ): Promise<Page<DeliveryView>> {
    return this.deliveries.list(caller, id, filter);
  }

  @Post(':id/deliveries/:deliveryId/redeliver')
  @Answers('redeliverWebhook', WEBHOOK_SUMMARIES.redeliver, DeliveryView, 202)
  redeliver(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Param('deliveryId') deliveryId: string,
  ): Promise<DeliveryView> {
    return this.deliveries.redeliver(caller, id, deliveryId);
  }
}
