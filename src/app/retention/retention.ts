import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnModuleDestroy, type Type } from '@nestjs/common';
import {
  And,
  In,
  IsNull,
  LessThan,
  MoreThan,
  Not,
  type EntityManager,
  type FindOptionsWhere,
} from 'typeorm';
import { finalsAmong } from '../../competition/leagues/model/league-store.js';
import { Config } from '../../platform/config/config.js';
import { Database } from '../../platform/database/database.js';
import { dropAllUnheldSources } from '../../platform/database/program-sources.js';
import { firstIdAt } from '../../platform/ids.js';
import { log } from '../../platform/log.js';
import { Repeater } from '../../platform/repeater.js';
import { RunEntity } from '../../runs/life-cycle/model/run.entity.js';
import { DeliveryEntity } from '../../runs/webhooks/entities/delivery.entity.js';

const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;
const LONGEST_PAUSE_MILLISECONDS = 60_000;
const ROWS_PER_BATCH = 100;
/** Leaves the database to other work, which on SQLite would otherwise not get a turn. */
const BATCH_PAUSE_MILLISECONDS = 20;

/** Deletes what finished longer ago than RETENTION_DAYS. Every process that has the setting does. */
@Injectable()
export class Retention implements OnModuleDestroy {
  private chore: Repeater | null = null;
  private isStopping = false;

  constructor(
    private readonly config: Config,
    private readonly database: Database,
  ) {}

  start(): void {
    if (this.config.retentionDays === null) return;
    const period = Math.ceil(this.config.retentionDays * DAY_MILLISECONDS);
    const pause = Math.min(period, LONGEST_PAUSE_MILLISECONDS);
    this.chore = new Repeater('Deleting expired rows', pause, async () => {
      const cutoff = Date.now() - period;
      for (const expired of expiredBefore(cutoff)) {
        const count = await this.deleteAll(expired, firstIdAt(cutoff));
        if (count > 0) log.info({ count }, `Deleted expired ${expired.name}`);
      }
      await dropAllUnheldSources(this.database);
    });
    this.chore.start();
  }

  async onModuleDestroy(): Promise<void> {
    this.isStopping = true;
    await this.chore?.stop();
  }

  /**
   * What finished before the cutoff was also made before it, and ids sort by time. So this walks
   * the old end of the primary key, once, and never reads the rows of the period that is kept.
   */
  private async deleteAll({ entity, where, spared }: Expired, endId: string): Promise<number> {
    let count = 0;
    let lastId = '';
    while (!this.isStopping) {
      const rows = await this.database.read((manager) =>
        manager.find(entity, {
          select: { id: true },
          where: { ...where, id: And(MoreThan(lastId), LessThan(endId)) },
          order: { id: 'ASC' },
          take: ROWS_PER_BATCH,
        }),
      );
      const ids = rows.map(({ id }) => id);
      if (ids.length === 0) break;
      // With the condition again, as one of them may just have been retried.
      const { affected } = await this.database.write(async (manager) => {
        const kept = (await spared?.(manager, ids)) ?? [];
        return manager.delete(entity, { ...where, id: In(ids.filter((id) => !kept.includes(id))) });
      });
      count += affected ?? 0;
      lastId = ids.at(-1)!;
      await sleep(BATCH_PAUSE_MILLISECONDS);
    }
    return count;
  }
}

/** The rows of one table that may go. */
interface Expired<Row extends { id: string } = { id: string }> {
  name: string;
  entity: Type<Row>;
  where: FindOptionsWhere<Row>;
  /** Those among them that something still needs. */
  spared?: (manager: EntityManager, ids: string[]) => Promise<string[]>;
}

/** All that retention deletes. A run's log, tags, links and children follow it by cascade. */
function expiredBefore(cutoff: number): Expired[] {
  const runs: Expired<RunEntity> = {
    name: 'runs',
    entity: RunEntity,
    // An unfinished run has no `finishedAt`. Naming statuses would draw the query to their index.
    where: { finishedAt: LessThan(cutoff), parentId: IsNull() },
    spared: finalsAmong,
  };
  const deliveries: Expired<DeliveryEntity> = {
    name: 'webhook deliveries',
    entity: DeliveryEntity,
    where: { createdAt: LessThan(cutoff), status: Not('PENDING') },
  };
  return [runs, deliveries];
}
