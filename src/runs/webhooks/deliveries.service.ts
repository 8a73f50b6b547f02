import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/caller.js';
import { DomainError, notFound } from '../../platform/errors/domain-error.js';
import { isId } from '../../platform/ids.js';
import type { Page } from '../../platform/paging.js';
import { DeliveryLog, presentDelivery } from './delivery-log.js';
import type { DeliveryFilter, DeliveryView } from './delivery.shapes.js';
import { DeliveryEntity, dueNow } from './entities/delivery.entity.js';
import type { WebhookEntity } from './entities/webhook.entity.js';
import { Outbox } from './outbox.js';
import { WebhooksService } from './webhooks.service.js';

@Injectable()
export class DeliveriesService {
  constructor(
    private readonly webhooks: WebhooksService,
    private readonly outbox: Outbox,
    private readonly deliveryLog: DeliveryLog,
  ) {}

  async list(
    caller: Caller,
    webhookId: string,
    filter: DeliveryFilter,
  ): Promise<Page<DeliveryView>> {
    return this.deliveryLog.page(await this.webhooks.get(caller, webhookId), filter);
  }

  ping(caller: Caller, webhookId: string): Promise<DeliveryView> {
    return this.webhooks.holding(caller, webhookId, async (webhook, manager) => {
      refuseIfDisabled(webhook);
      return presentDelivery(await this.outbox.ping(webhookId, manager), webhook.slowedUntil);
    });
  }

  redeliver(caller: Caller, webhookId: string, id: string): Promise<DeliveryView> {
    return this.webhooks.holding(caller, webhookId, async (webhook, manager) => {
      const delivery = isId(id) && (await manager.findOneBy(DeliveryEntity, { id, webhookId }));
      if (!delivery) throw notFound('delivery', id);
      refuseIfDisabled(webhook);
      const changes = dueNow();
      await manager.update(DeliveryEntity, id, changes);
      return presentDelivery(Object.assign(delivery, changes), webhook.slowedUntil);
    });
  }
}

function refuseIfDisabled({ disabledReason }: WebhookEntity): void {
  if (disabledReason === null) return;
  throw new DomainError('WRONG_STATUS', 'This webhook is disabled. Set `enabled` to true first.');
}
