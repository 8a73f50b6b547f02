import { Injectable } from '@nestjs/common';
import { In, IsNull, LessThanOrEqual, MoreThan, Not, type EntityManager } from 'typeorm';
import { Config } from '../../../platform/config/config.js';
import { Database } from '../../../platform/database/database.js';
import { log } from '../../../platform/log.js';
import { DeliveryEntity, type Attempt } from '../entities/delivery.entity.js';
import { lockWebhook, WebhookEntity } from '../entities/webhook.entity.js';
import { pauseSeconds } from './retry-schedule.js';
import { INTERRUPTED, type Outcome } from './sender.js';
import { slowedAfter } from './slow-down.js';

const MAX_ATTEMPTS_KEPT = 50;
const GONE = 410;

export interface Claim {
  webhook: WebhookEntity;
  delivery: DeliveryEntity;
}

/** Takes deliveries from the outbox, and writes back what came of them. */
@Injectable()
export class DeliveryLeases {
  constructor(
    private readonly config: Config,
    private readonly database: Database,
  ) {}

  /** The ids of the enabled webhooks that have something to send. */
  async webhooksDue(): Promise<string[]> {
    const webhooks = await this.database.read((manager) =>
      manager
        .createQueryBuilder(WebhookEntity, 'webhook')
        .select('webhook.id')
        .where({ disabledReason: IsNull() })
        .andWhere('COALESCE(webhook.slowedUntil, 0) <= :now')
        .andWhere(
          '(SELECT MIN("dueAt") FROM webhook_deliveries WHERE "webhookId" = webhook.id) <= :now',
          { now: Date.now() },
        )
        .getMany(),
    );
    return webhooks.map(({ id }) => id);
  }

  /** In one transaction, records a webhook's outcomes and leases up to `room` more deliveries. */
  exchange(webhookId: string, outcomes: readonly Outcome[], room: number): Promise<Claim[]> {
    return this.database.write(async (manager) => {
      const webhook = await lockWebhook(manager, webhookId);
      if (!webhook) return [];
      await this.record(manager, outcomes);
      const fromItsUrl = outcomes.filter(({ url }) => url === webhook.url);
      if (fromItsUrl.some(({ attempt }) => attempt.statusCode === GONE)) {
        await manager.update(WebhookEntity, webhookId, {
          disabledReason: 'GONE',
          updatedAt: Date.now(),
        });
        log.info({ webhookId }, 'Disabled a webhook whose receiver answered 410');
        return [];
      }
      const count = Math.min(room, await this.pace(manager, webhook, fromItsUrl));
      if (count === 0 || webhook.disabledReason !== null) return [];
      const deliveries = await this.claim(manager, webhookId, count);
      return deliveries.map((delivery) => ({ webhook, delivery }));
    });
  }

  /** Slows the webhook or lets it go again, and gives how many more requests its receiver can bear. */
  private async pace(
    manager: EntityManager,
    webhook: WebhookEntity,
    outcomes: readonly Outcome[],
  ): Promise<number> {
    const now = Date.now();
    const leastPauseSeconds = this.config.webhooks.retrySeconds[0]!;
    const slowedUntil = slowedAfter(webhook.slowedUntil, outcomes, leastPauseSeconds, now);
    if (slowedUntil !== webhook.slowedUntil) {
      await manager.update(WebhookEntity, webhook.id, { slowedUntil });
    }
    if (slowedUntil === null) return Infinity;
    if (slowedUntil > now) return 0;
    const underWay = { webhookId: webhook.id, claimedAt: Not(IsNull()), dueAt: MoreThan(now) };
    return (await manager.existsBy(DeliveryEntity, underWay)) ? 0 : 1;
  }

  private async claim(
    manager: EntityManager,
    webhookId: string,
    room: number,
  ): Promise<DeliveryEntity[]> {
    const now = Date.now();
    const due = await manager.find(DeliveryEntity, {
      where: { webhookId, dueAt: LessThanOrEqual(now) },
      order: { dueAt: 'ASC' },
      take: room,
    });
    if (due.length === 0) return [];
    for (const { id, claimedAt, attempts } of due) {
      if (claimedAt === null) continue;
      const lost = {
        startedAt: claimedAt,
        durationMilliseconds: null,
        statusCode: null,
        error: INTERRUPTED,
      };
      await manager.update(DeliveryEntity, id, { attempts: including(attempts, lost) });
    }
    // An attempt cannot outlast its time-out, so the lease needs no renewing.
    const leaseSeconds = this.config.webhooks.timeoutSeconds + this.config.leaseSeconds;
    const lease = { claimedAt: now, dueAt: now + Math.round(leaseSeconds * 1000) };
    await manager.update(DeliveryEntity, { id: In(due.map(({ id }) => id)) }, lease);
    return due.map((delivery) => Object.assign(delivery, lease));
  }

  private async record(manager: EntityManager, outcomes: readonly Outcome[]): Promise<void> {
    if (outcomes.length === 0) return;
    const deliveries = await manager.find(DeliveryEntity, {
      select: { id: true, claimedAt: true, failures: true, attempts: true },
      where: { id: In(outcomes.map(({ deliveryId }) => deliveryId)) },
    });
    for (const outcome of outcomes) {
      const delivery = deliveries.find(({ id }) => id === outcome.deliveryId);
      if (!delivery) continue;
      delivery.attempts = including(delivery.attempts, outcome.attempt);
      const holdsLease = delivery.claimedAt === outcome.attempt.startedAt;
      await manager.update(DeliveryEntity, delivery.id, {
        attempts: delivery.attempts,
        ...(holdsLease && { claimedAt: null, ...this.nextStep(delivery, outcome) }),
      });
    }
  }

  private nextStep(
    delivery: DeliveryEntity,
    { attempt, retryAfterSeconds }: Outcome,
  ): Partial<DeliveryEntity> {
    if (attempt.error === null) return { status: 'DELIVERED', dueAt: null };
    // That was no fault of the receiver's, so it uses up no retry.
    if (attempt.error === INTERRUPTED) return { dueAt: Date.now() };
    const failures = delivery.failures + 1;
    const { retrySeconds } = this.config.webhooks;
    const pause = pauseSeconds(retrySeconds, failures, retryAfterSeconds, Math.random());
    if (pause === null || attempt.statusCode === GONE)
      return { status: 'FAILED', dueAt: null, failures };
    return { dueAt: Date.now() + Math.ceil(pause * 1000), failures };
  }
}

/** A late outcome takes the place of the note that its attempt was lost. */
function including(attempts: readonly Attempt[], attempt: Attempt): Attempt[] {
  return [...attempts.filter(({ startedAt }) => startedAt !== attempt.startedAt), attempt]
    .sort((a, b) => a.startedAt - b.startedAt)
    .slice(-MAX_ATTEMPTS_KEPT);
}
