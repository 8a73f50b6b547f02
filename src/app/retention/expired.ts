import type { Type } from '@nestjs/common';
import { IsNull, LessThan, Not, type FindOptionsWhere } from 'typeorm';
import { RunEntity } from '../../runs/life-cycle/run.entity.js';
import { DeliveryEntity } from '../../runs/webhooks/delivery.entity.js';

/** The rows of one table that may go. */
export interface Expired<Row extends { id: string } = { id: string }> {
  name: string;
  entity: Type<Row>;
  where: FindOptionsWhere<Row>;
}

/** All that retention deletes. A run's log, tags, links and children follow it by cascade. */
export function expiredBefore(cutoff: number): Expired[] {
  const runs: Expired<RunEntity> = {
    name: 'runs',
    entity: RunEntity,
    // An unfinished run has no `finishedAt`. Naming statuses would draw the query to their index.
    where: { finishedAt: LessThan(cutoff), parentId: IsNull() },
  };
  const deliveries: Expired<DeliveryEntity> = {
    name: 'webhook deliveries',
    entity: DeliveryEntity,
    where: { createdAt: LessThan(cutoff), status: Not('PENDING') },
  };
  return [runs, deliveries];
}
