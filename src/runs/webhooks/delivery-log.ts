import { Injectable } from '@nestjs/common';
import { batchReader } from '../../platform/database/batch-reader.js';
import { dateOrNull } from '../../platform/database/columns.js';
import { Database } from '../../platform/database/database.js';
import { isId } from '../../platform/ids.js';
import { badCursor, cutPage, DEFAULT_PAGE_SIZE, type Page } from '../../platform/paging.js';
import type { DeliveryFilter, DeliveryView } from './delivery.shapes.js';
import { DeliveryEntity } from './entities/delivery.entity.js';
import type { WebhookView } from './webhook.shapes.js';

type PageRequest = DeliveryFilter & { webhookId: string; first: number };

/** The record of what was sent. Callers have already checked whose webhook it is. */
@Injectable()
export class DeliveryLog {
  private readonly readPage = batchReader((requests: readonly PageRequest[]) =>
    this.readPages(requests),
  );

  constructor(private readonly database: Database) {}

  async page(
    { id: webhookId, slowedUntil }: WebhookView,
    { first = DEFAULT_PAGE_SIZE, after, status, runId }: DeliveryFilter,
  ): Promise<Page<DeliveryView>> {
    if (after !== undefined && !isId(after)) throw badCursor();
    const request = { webhookId, first, after: after?.toLowerCase(), status, runId };
    const { items, nextCursor } = await this.readPage(request);
    const notBefore = slowedUntil?.getTime() ?? null;
    return { items: items.map((delivery) => presentDelivery(delivery, notBefore)), nextCursor };
  }

  /** One query fetches the rows of all the pages, and each page then picks out its own. */
  private async readPages(requests: readonly PageRequest[]): Promise<Page<DeliveryEntity>[]> {
    const parameters = requests.flatMap((request, index) =>
      Object.entries(request).map(([name, value]): [string, unknown] => [`${name}${index}`, value]),
    );
    const rows = await this.database.read((manager) =>
      manager
        .createQueryBuilder(DeliveryEntity, 'delivery')
        .where(
          `delivery.id IN (${requests.map(idsOfPage).join(' UNION ALL ')})`,
          Object.fromEntries(parameters),
        )
        .orderBy('delivery.id', 'DESC')
        .getMany(),
    );
    return requests.map((request) => {
      const matching = rows.filter((row) => matches(row, request));
      return cutPage(matching, request.first, ({ id }) => id);
    });
  }
}

function idsOfPage({ first, after, status, runId }: PageRequest, index: number): string {
  const conditions = [
    `"webhookId" = :webhookId${index}`,
    after && `id < :after${index}`,
    status && `status = :status${index}`,
    runId && `"runId" = :runId${index}`,
  ];
  return `SELECT id FROM (
    SELECT id FROM webhook_deliveries WHERE ${conditions.filter(Boolean).join(' AND ')}
    ORDER BY id DESC LIMIT ${first + 1}) page${index}`;
}

function matches(row: DeliveryEntity, { webhookId, after, status, runId }: PageRequest): boolean {
  return (
    row.webhookId === webhookId &&
    (!after || row.id < after) &&
    (!status || row.status === status) &&
    (!runId || row.runId === runId)
  );
}

export function presentDelivery(
  delivery: DeliveryEntity,
  slowedUntil: number | null,
): DeliveryView {
  const { id, webhookId, runId, type, status, attempts, claimedAt, dueAt } = delivery;
  return {
    ...{ id, webhookId, runId, type, status },
    payload: JSON.parse(delivery.body) as object,
    attempts: attempts.map((attempt) => ({ ...attempt, startedAt: new Date(attempt.startedAt) })),
    nextAttemptAt: dateOrNull(
      claimedAt ?? (dueAt === null ? null : Math.max(dueAt, slowedUntil ?? 0)),
    ),
    createdAt: new Date(delivery.createdAt),
  };
}
