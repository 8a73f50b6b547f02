import { EventEmitter } from 'node:events';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Database } from '../../../platform/database/database.js';
import { log } from '../../../platform/log.js';
import { Repeater } from '../../../platform/repeater.js';
import { RunKinds } from '../model/run-kind.js';
import type { RunEntity } from '../model/run.entity.js';
import { RunEndings } from './run-endings.js';

const POLL_PAUSE_MILLISECONDS = 100;
const PRUNE_PAUSE_MILLISECONDS = 60_000;
/** Well within the time for which notices are kept. */
const LONGEST_POLL_GAP_MILLISECONDS = 60_000;

const PRUNE = `DELETE FROM run_notices WHERE "notedAt" < now() - interval '5 minutes'`;

/**
 * What has committed since the snapshot $1: the transactions that were open then, or not yet begun.
 * A time or a counter would pass over one that began early and committed late. The upper bound
 * leaves out rows that were restored from another server's dump.
 */
const POLL = `SELECT pg_current_snapshot()::text AS snapshot, (
    SELECT json_agg(notice ORDER BY "notedAt") FROM run_notices notice
    WHERE "workspaceId" = ANY ($2) AND (
      "transactionId" = ANY (ARRAY(SELECT pg_snapshot_xip($1::pg_snapshot)))
      OR "transactionId" >= pg_snapshot_xmax($1::pg_snapshot)
        AND "transactionId" < pg_snapshot_xmax(pg_current_snapshot()))
  ) AS notices`;

/** Runs of one workspace and kind that one transaction made, or ended. */
export interface Notice {
  workspaceId: string;
  kind: string;
  haveEnded: boolean;
  runIds: string[];
}

/** Null means that nothing is missed from here on, though something may have been before. */
export type NoticeListener = (notice: Notice | null) => void;

/**
 * Tells of runs that were made or have ended, in any process, once that is committed. It knows
 * nothing of who may see them. On PostgreSQL, notices pass through a table: LISTEN would need a
 * session of its own, which a pooler does not give.
 */
@Injectable()
export class RunJournal implements OnModuleDestroy {
  /** Each event is named by the id of its workspace. */
  private readonly notices = new EventEmitter<Record<string, [Notice | null]>>().setMaxListeners(0);
  /** Those that wait for a snapshot to start from, with their workspaces. */
  private readonly joining = new Map<NoticeListener, string>();
  private readonly poller = new Repeater('Reading news of runs', POLL_PAUSE_MILLISECONDS, () =>
    this.poll(),
  );
  private lastPoll: { snapshot: string; time: number } | null = null;
  private nextPruneAt = 0;

  constructor(
    private readonly database: Database,
    private readonly kinds: RunKinds,
    endings: RunEndings,
  ) {
    endings.listen((runs) => this.note(runs, { haveEnded: true }));
  }

  onModuleDestroy(): Promise<void> {
    return this.poller.stop();
  }

  /** Call it in the transaction that makes or ends the runs. */
  async note(
    runs: readonly Pick<RunEntity, 'id' | 'workspaceId' | 'kind'>[],
    { haveEnded }: Pick<Notice, 'haveEnded'>,
  ): Promise<void> {
    const known = this.kinds.all().map(({ names }) => names.noun);
    const notices = new Map<string, Notice>();
    for (const { id, workspaceId, kind } of runs.filter((run) => known.includes(run.kind))) {
      const notice = notices.get(workspaceId + kind) ?? {
        workspaceId,
        kind,
        haveEnded,
        runIds: [],
      };
      notices.set(workspaceId + kind, notice);
      notice.runIds.push(id);
    }
    for (const notice of notices.values()) {
      if (this.database.isSqlite) this.database.afterCommit(() => this.tell(notice));
      else await this.store(notice);
    }
  }

  /** The listener first hears null. Returns the function that ends the listening. */
  listen(workspaceId: string, listener: NoticeListener): () => void {
    this.joining.set(listener, workspaceId);
    if (this.database.isSqlite) this.admit([listener]);
    else this.poller.start();
    return () => {
      this.joining.delete(listener);
      this.notices.off(workspaceId, listener);
    };
  }

  private admit(listeners: NoticeListener[]): void {
    for (const listener of listeners.filter((one) => this.joining.has(one))) {
      this.notices.on(this.joining.get(listener)!, listener);
      this.joining.delete(listener);
      listener(null);
    }
  }

  private tell(notice: Notice): void {
    this.notices.emit(notice.workspaceId, notice);
  }

  private async store({ workspaceId, kind, haveEnded, runIds }: Notice): Promise<void> {
    await this.database.write((manager) =>
      manager.query(
        'INSERT INTO run_notices ("workspaceId", kind, "haveEnded", "runIds") VALUES ($1, $2, $3, $4)',
        [workspaceId, kind, haveEnded, runIds],
      ),
    );
    if (Date.now() < this.nextPruneAt) return;
    this.nextPruneAt = Date.now() + PRUNE_PAUSE_MILLISECONDS;
    this.database.afterCommit(() => {
      this.database
        .write((manager) => manager.query(PRUNE))
        .catch((error: unknown) => log.debug({ err: error }, 'Left old notices for the next time'));
    });
  }

  private async poll(): Promise<void> {
    const last = this.lastPoll;
    // It stays so if the query fails, because a database that crashed has lost its notices.
    this.lastPoll = null;
    const workspaceIds = this.notices.eventNames();
    const joining = [...this.joining.keys()];
    if (workspaceIds.length + joining.length === 0) return;

    const time = Date.now();
    const [{ snapshot, notices }] = await this.database.read((manager) =>
      manager.query<[{ snapshot: string; notices: Notice[] | null }]>(POLL, [
        last?.snapshot ?? null,
        workspaceIds,
      ]),
    );
    this.lastPoll = { snapshot, time };
    const isUnbroken = last !== null && Date.now() - last.time < LONGEST_POLL_GAP_MILLISECONDS;
    if (isUnbroken) for (const notice of notices ?? []) this.tell(notice);
    else for (const workspaceId of workspaceIds) this.notices.emit(workspaceId, null);
    this.admit(joining);
  }
}
