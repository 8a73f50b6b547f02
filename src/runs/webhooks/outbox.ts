import { Injectable, type OnModuleInit } from '@nestjs/common';
import { In, IsNull, type EntityManager } from 'typeorm';
import { Database } from '../../platform/database/database.js';
import { insertRows } from '../../platform/database/many-rows.js';
import { newId } from '../../platform/ids.js';
import { RunKinds } from '../life-cycle/model/run-kind.js';
import type { RunEntity } from '../life-cycle/model/run.entity.js';
import { RunView } from '../life-cycle/model/run.shapes.js';
import { RunEndings } from '../life-cycle/store/run-endings.js';
import { DeliveryEntity, dueNow } from './entities/delivery.entity.js';
import { WebhookEntity } from './entities/webhook.entity.js';
import { WebhookDispatcher } from './sending/dispatcher.js';

/** Named one by one, so that bulk such as a match's scene stays out. */
const DATA_FIELDS = new Set([...Object.keys(RunView.fields), 'result', 'home', 'away']);

type WebhookEvent = Pick<DeliveryEntity, 'type' | 'runId' | 'body'>;

/** Turns an event, such as the end of a run, into deliveries, in the transaction that makes it so. */
@Injectable()
export class Outbox implements OnModuleInit {
  private readonly silenced: ((run: RunEntity) => boolean)[] = [];
  private readonly offered: string[] = [];

  constructor(
    private readonly database: Database,
    private readonly endings: RunEndings,
    private readonly kinds: RunKinds,
    private readonly dispatcher: WebhookDispatcher,
  ) {}

  onModuleInit(): void {
    this.endings.listen((runs, manager) => this.announce(runs, manager));
  }

  /** No webhook hears of the end of such a run. */
  passOver(isSilent: (run: RunEntity) => boolean): void {
    this.silenced.push(isSilent);
  }

  /** Lets webhooks subscribe to events that a feature will `publish`. */
  offer(types: readonly string[]): void {
    this.offered.push(...types);
  }

  eventTypes(): string[] {
    return this.kinds
      .all()
      .flatMap(({ names }) => [`${names.noun}.completed`, `${names.noun}.failed`])
      .concat(this.offered);
  }

  /** For an event that is about no run. It joins the open transaction. */
  publish(workspaceId: string, type: string, data: object): Promise<void> {
    return this.database.write(async (manager) => {
      const event = eventOf(type, null, Date.now(), data);
      const deliveries = (await this.enabledWebhooks([{ workspaceId }], manager))
        .filter(({ events }) => events.includes(type))
        .map(({ id }) => deliveryOf(event, id));
      if (deliveries.length > 0) await this.add(deliveries, manager);
    });
  }

  async ping(webhookId: string, manager: EntityManager): Promise<DeliveryEntity> {
    const delivery = deliveryOf(
      eventOf('webhook.ping', null, Date.now(), { id: webhookId }),
      webhookId,
    );
    await this.add([delivery], manager);
    return delivery;
  }

  private async announce(ended: readonly RunEntity[], manager: EntityManager): Promise<void> {
    const types = this.eventTypes();
    const runs = ended.filter(
      (run) => types.includes(typeOf(run)) && !this.silenced.some((isSilent) => isSilent(run)),
    );
    if (runs.length === 0) return;
    const webhooks = await this.enabledWebhooks(runs, manager);
    const deliveries = runs.flatMap((run) => {
      const type = typeOf(run);
      const subscribed = webhooks.filter(
        ({ workspaceId, events }) => workspaceId === run.workspaceId && events.includes(type),
      );
      if (subscribed.length === 0) return [];
      const data = Object.entries(this.kinds.present(run)).filter(([name]) =>
        DATA_FIELDS.has(name),
      );
      const event = eventOf(type, run.id, run.finishedAt ?? Date.now(), Object.fromEntries(data));
      return subscribed.map(({ id }) => deliveryOf(event, id));
    });
    if (deliveries.length > 0) await this.add(deliveries, manager);
  }

  private enabledWebhooks(
    subjects: readonly { workspaceId: string }[],
    manager: EntityManager,
  ): Promise<WebhookEntity[]> {
    const workspaceIds = [...new Set(subjects.map(({ workspaceId }) => workspaceId))];
    const query = manager
      .createQueryBuilder(WebhookEntity, 'webhook')
      .select(['webhook.id', 'webhook.workspaceId', 'webhook.events'])
      .where({ workspaceId: In(workspaceIds), disabledReason: IsNull() });
    // A webhook that was deleted before the insert would undo the end of the run.
    if (!this.database.isSqlite) query.setLock('for_key_share');
    return query.getMany();
  }

  private async add(deliveries: DeliveryEntity[], manager: EntityManager): Promise<void> {
    await insertRows(manager, DeliveryEntity, deliveries);
    this.database.afterCommit(() => {
      this.dispatcher.wake();
    });
  }
}

function typeOf({ kind, status }: RunEntity): string {
  return `${kind}.${status.toLowerCase()}`;
}

function eventOf(type: string, runId: string | null, time: number, data: object): WebhookEvent {
  return { type, runId, body: JSON.stringify({ type, timestamp: new Date(time), data }) };
}

function deliveryOf(event: WebhookEvent, webhookId: string): DeliveryEntity {
  return { id: newId(), webhookId, ...event, ...dueNow(), attempts: [], createdAt: Date.now() };
}
