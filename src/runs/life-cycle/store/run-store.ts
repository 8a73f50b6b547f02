import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { meets, type Caller } from '../../../platform/caller.js';
import { Database } from '../../../platform/database/database.js';
import { insertRows } from '../../../platform/database/many-rows.js';
import { DomainError, notFound } from '../../../platform/errors/domain-error.js';
import { isId } from '../../../platform/ids.js';
import { budgetOf } from '../../../platform/request-budget.js';
import { MIB } from '../../../platform/room.js';
import { RunKinds } from '../model/run-kind.js';
import { RunEntity } from '../model/run.entity.js';
import type { NewRun } from './new-run.js';
import { RunJournal } from './run-journal.js';
import { RunLines } from './run-lines.js';
import { entrantTag, metadataTags, RunTagEntity } from './run-tags.js';
import { isSubmitter, visibleTo } from './run-visibility.js';

/** A page of runs ends early once it holds this much, and a larger batch is refused. */
export const FULL_PAGE_BYTES = 16 * MIB;

/** Neither database reads a text to tell its size in bytes. */
export const ROW_BYTES = ['spec', 'output', 'metadata']
  .map((column) => `COALESCE(octet_length(run.${column}), 0)`)
  .join(' + ');

export interface RowSize {
  id: string;
  bytes: number;
}

/** A run as a request names it. Without a kind, any run with that id will do. */
export interface RunReference {
  id: string;
  kind?: string;
}

/** Stores runs, and finds those that a caller may see. */
@Injectable()
export class RunStore {
  constructor(
    private readonly database: Database,
    private readonly journal: RunJournal,
    private readonly kinds: RunKinds,
    private readonly lines: RunLines,
  ) {}

  async insert(newRuns: readonly NewRun[]): Promise<void> {
    refuseOversizedBatch(newRuns);
    const tags = newRuns.flatMap(({ run, entrantIds }) => {
      const all = [
        ...entrantIds.map(entrantTag),
        ...metadataTags(run.workspaceId, run.metadata ?? {}),
      ];
      return [...new Set(all)].map((tag) => ({ tag, runId: run.id }));
    });
    const runs = newRuns.map(({ run }) => run);
    await this.database.write(async (manager) => {
      await this.lines.place(runs);
      await insertRows(manager, RunEntity, runs);
      await insertRows(manager, RunTagEntity, tags);
      await this.journal.note(runs, { haveEnded: false });
    });
  }

  /** Never call it inside the gate, since it may wait for the request's turn. */
  require(caller: Caller, reference: RunReference): Promise<RunEntity> {
    return budgetOf(caller).inTurn(() => this.read(caller, reference));
  }

  /** For an operation that changes the run: without MANAGE, a caller steers only what it submitted. */
  async requireToSteer(caller: Caller, reference: RunReference): Promise<RunEntity> {
    const run = await this.read(caller, reference);
    if (meets(caller, 'MANAGE') || isSubmitter(caller, run)) return run;
    if (caller.userId !== null) {
      throw new DomainError('FORBIDDEN', `Only whoever submitted this ${run.kind} can do that.`);
    }
    throw new DomainError(
      'FORBIDDEN',
      `Another key submitted this ${run.kind}, so this needs the scope MANAGE.`,
    );
  }

  /** Those that still exist, in the order in which they were asked for. */
  async findAll(caller: Caller, kind: string, ids: readonly string[]): Promise<RunEntity[]> {
    const runs = await this.database.read((manager) =>
      visibleTo(caller, manager)
        // Without the kind, SQLite would go through all the workspace's runs.
        .andWhere({ kind, id: In(ids) })
        .getMany(),
    );
    const byId = new Map(runs.map((run) => [run.id, run]));
    return ids.flatMap((id) => byId.get(id) ?? []);
  }

  private async read(caller: Caller, { id, kind }: RunReference): Promise<RunEntity> {
    if (!isId(id)) throw notFound(kind ?? 'run', id);
    const { entities, raw } = await this.database.read((manager) =>
      visibleTo(caller, manager)
        .andWhere({ id })
        .addSelect(ROW_BYTES, 'bytes')
        .getRawAndEntities<RowSize>(),
    );
    const run = entities.find((found) => found.id === id);
    const isWanted = run && (kind === undefined ? this.kinds.isKnown(run.kind) : run.kind === kind);
    if (!isWanted) throw notFound(kind ?? 'run', id);
    budgetOf(caller).spend('decode', raw[0]!.bytes);
    return run;
  }
}

/** Its answer holds every run, and a few bytes that name a saved team can stand for 30 KB. */
function refuseOversizedBatch(newRuns: readonly NewRun[]): void {
  if (newRuns.length === 1) return;
  let bytes = 0;
  for (const [place, { run }] of newRuns.entries()) {
    if (run.parentId === null) bytes += JSON.stringify(run.spec).length;
    if (bytes <= FULL_PAGE_BYTES) continue;
    const message =
      `The sides and rules of these matches take more than the limit of ${FULL_PAGE_BYTES / MIB} MiB ` +
      `for one batch. The first ${place} would fit.`;
    throw new DomainError('TOO_MUCH_DATA', message, [{ path: 'matches', message }]);
  }
}
