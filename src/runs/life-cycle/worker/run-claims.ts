import { Injectable } from '@nestjs/common';
import { In, LessThanOrEqual, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import { Database } from '../../../platform/database/database.js';
import { RunKinds } from '../model/run-kind.js';
import { RunEntity } from '../model/run.entity.js';
import { MOST_WAITING_JOBS, RunChanges } from '../store/run-changes.js';
import { RunLines } from '../store/run-lines.js';
import { RunWatcher } from '../store/run-watcher.js';

const MAX_HANDFUL = 32;

type Candidate = Pick<
  RunEntity,
  'id' | 'kind' | 'game' | 'attempt' | 'hasPrograms' | 'workspaceId' | 'lineId' | 'turn'
>;

/** Takes work from the head of the queue, which is the queued rows in the order of their turns. */
@Injectable()
export class RunClaims {
  constructor(
    private readonly database: Database,
    private readonly kinds: RunKinds,
    private readonly changes: RunChanges,
    private readonly lines: RunLines,
    private readonly watcher: RunWatcher,
  ) {}

  /** Leases the next run, or a handful of quick ones. It wakes other workers for what it leaves. */
  claimNext(leaseExpiresAt: number): Promise<RunEntity[]> {
    return this.database.write(async (manager) => {
      const head = await this.lockHead(manager);
      if (head.length === 0) return [];
      const ids = (await this.choose(manager, head)).map(({ id }) => id);
      if (head.length > ids.length) this.changes.wakeWorkers(head.length - ids.length);

      const startedAt = (): string => `COALESCE("startedAt", ${Date.now()})`;
      await manager.update(
        RunEntity,
        { id: In(ids) },
        { status: 'RUNNING', leaseExpiresAt, startedAt },
      );
      const runs = await manager
        .createQueryBuilder(RunEntity, 'run')
        .addSelect('run.state')
        .where({ id: In(ids) })
        .getMany();
      for (const run of runs) this.watcher.announce(run.id, run);
      return runs;
    });
  }

  /** A turn that a run in a line holds goes to whichever of its workspace's lines is next. */
  private async choose(manager: EntityManager, head: Candidate[]): Promise<Candidate[]> {
    const { workspaceId, lineId } = head[0]!;
    if (lineId === null) return this.handfulOf(head.filter((run) => run.lineId === null));
    const holders = head.filter((run) => run.lineId !== null && run.workspaceId === workspaceId);
    const next = this.lines.inOrder(manager.createQueryBuilder(RunEntity, 'run'), workspaceId);
    const going = this.handfulOf(await this.lock(next.limit(holders.length)));
    await this.lines.tradeTurns(manager, going, holders.slice(0, going.length));
    return going;
  }

  private lockHead(manager: EntityManager): Promise<Candidate[]> {
    const query = manager
      .createQueryBuilder(RunEntity, 'run')
      .where({ status: 'QUEUED', dueAt: LessThanOrEqual(Date.now()) })
      .orderBy({ turn: 'ASC', id: 'ASC' })
      .limit(MAX_HANDFUL + MOST_WAITING_JOBS);
    return this.lock(query);
  }

  /** Passes over the rows that another worker is taking, or that a caller is changing. */
  private lock(query: SelectQueryBuilder<RunEntity>): Promise<Candidate[]> {
    query.select([
      'id',
      'kind',
      'game',
      'attempt',
      '"hasPrograms"',
      '"workspaceId"',
      '"lineId"',
      'turn',
    ]);
    if (!this.database.isSqlite) query.setLock('for_no_key_update').setOnLocked('skip_locked');
    return query.getRawMany<Candidate>();
  }

  private handfulOf(head: Candidate[]): Candidate[] {
    const first = head[0]!;
    const executor = this.kinds.findExecutor(first.kind);
    // A run that spoilt one handful must not spoil the next, so only first attempts share one.
    // No earlier match tells how long a program will take.
    const fits = ({ kind, game, attempt, hasPrograms }: Candidate): boolean =>
      kind === first.kind && attempt === 1 && !hasPrograms && executor?.isQuick?.(game) === true;
    return fits(first) ? head.filter(fits).slice(0, MAX_HANDFUL) : [first];
  }
}
