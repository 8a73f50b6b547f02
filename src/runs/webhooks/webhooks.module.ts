import { Module } from '@nestjs/common';
import { RunsModule } from '../life-cycle/runs.module.js';
import { DeliveriesService } from './deliveries.service.js';
import { DeliveryLog } from './delivery-log.js';
import { Outbox } from './outbox.js';
import { DeliveryLeases } from './sending/delivery-leases.js';
import { WebhookDispatcher } from './sending/dispatcher.js';
import { WebhookSender } from './sending/sender.js';
import { WebhookChecks } from './webhook-checks.js';
import { WebhooksController } from './webhooks.controller.js';
import { WebhooksResolver } from './webhooks.resolver.js';
import { WebhooksService } from './webhooks.service.js';

@Module({
  imports: [RunsModule],
  controllers: [WebhooksController],
  providers: [
    DeliveriesService,
    DeliveryLeases,
    DeliveryLog,
    Outbox,
    WebhookChecks,
    WebhookDispatcher,
    WebhookSender,
    WebhooksResolver,
    WebhooksService,
  ],
  exports: [Outbox],
})
export class WebhooksModule {}
