import { Injectable } from '@nestjs/common';
import { In, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import { InvalidInput } from '../../../engine/input/invalid-input.js';
import { meets, type Caller } from '../../../platform/caller.js';
import { Database } from '../../../platform/database/database.js';
import { insertRows } from '../../../platform/database/many-rows.js';
import { DomainError, notFound } from '../../../platform/errors/domain-error.js';
import { isId } from '../../../platform/ids.js';
import { newestFirst, type Page } from '../../../platform/paging.js';
import { RunEntity } from '../model/run.entity.js';
import type { RunFilter } from '../model/run.shapes.js';
import type { NewRun } from './new-run.js';
import { entrantTag, isTaggable, metadataTags, RunTagEntity } from './run-tags.js';

const MAX_METADATA_CONDITIONS = 10;

/**
 * As `shownStatus` has it; `stage` is the column of `phase`. A subquery, because SQLite would test a
 * plain OR on all of history.
 */
const SHOWN_AS_RUNNING =
  "run.id IN (SELECT id FROM runs WHERE status = 'RUNNING' OR (status = 'QUEUED' AND stage > 0))";

/** A run as a request names it. Without a kind, any run with that id will do. */
export interface RunReference {
  id: string;
  kind?: string;
}

/** Stores runs, and finds those that a caller may see. */
@Injectable()
export class RunStore {
  constructor(private readonly database: Database) {}

  async insert(newRuns: readonly NewRun[]): Promise<void> {
    const tags = newRuns.flatMap(({ run, entrantIds }) => {
      const all = [
        ...entrantIds.map(entrantTag),
        ...metadataTags(run.workspaceId, run.metadata ?? {}),
      ];
      return [...new Set(all)].map((tag) => ({ tag, runId: run.id }));
    });
    const runs = newRuns.map(({ run }) => run);
    await this.database.write(async (manager) => {
      await insertRows(manager, RunEntity, runs);
      await insertRows(manager, RunTagEntity, tags);
    });
  }

  async require(caller: Caller, { id, kind }: RunReference): Promise<RunEntity> {
    const [run] = isId(id) ? await this.findAll(caller, [id]) : [];
    if (!run || (kind !== undefined && run.kind !== kind)) throw notFound(kind ?? 'run', id);
    return run;
  }

  /** For an operation that changes the run: without MANAGE, a key steers only what it submitted. */
  async requireToSteer(caller: Caller, reference: RunReference): Promise<RunEntity> {
    const run = await this.require(caller, reference);
    if (meets(caller, 'MANAGE') || run.keyId === caller.keyId) return run;
    throw new DomainError(
      'FORBIDDEN',
      `Another key submitted this ${run.kind}, so this needs the scope MANAGE.`,
    );
  }

  /** Those that still exist, in the order of their ids, which is the order of submission. */
  findAll(caller: Caller, ids: readonly string[]): Promise<RunEntity[]> {
    return this.database.read((manager) =>
      visibleTo(caller, manager)
        .andWhere({ id: In(ids) })
        .orderBy('run.id')
        .getMany(),
    );
  }

  list(caller: Caller, kind: string, filter: RunFilter): Promise<Page<RunEntity>> {
    const { game, status, parentId } = filter;
    const tags = tagsOf(caller, filter);
    return this.database.read((manager) => {
      const query = visibleTo(caller, manager).andWhere({
        kind,
        ...(game && { game }),
        ...(parentId && { parentId }),
      });
      if (status === 'RUNNING') query.andWhere(SHOWN_AS_RUNNING);
      else if (status) query.andWhere(status === 'QUEUED' ? { status, phase: 0 } : { status });
      tags.forEach((tag, index) => {
        const name = `tag${index}`;
        // The empty text keeps the planner from starting at the runs and looking up each one's tag.
        const runId = index === 0 ? `${name}.runId || ''` : `${name}.runId`;
        const condition = `run.id = ${runId} AND ${name}.tag = :${name}`;
        query.innerJoin(RunTagEntity, name, condition, { [name]: tag });
      });
      // In the order of a tag's own index, or SQLite would sort all the runs that have the tag.
      return newestFirst(query, filter, tags.length > 0 ? 'tag0.runId' : 'run.id');
    });
  }
}

/** Every read of runs for a caller starts here. Later conditions can only narrow it. */
function visibleTo(caller: Caller, manager: EntityManager): SelectQueryBuilder<RunEntity> {
  const { workspaceId, keyId, sharedRunId } = caller;
  const query = manager.createQueryBuilder(RunEntity, 'run').where({ workspaceId });
  if (meets(caller, 'READ')) return query;
  return query.andWhere(
    sharedRunId === null ? { keyId } : [{ id: sharedRunId }, { parentId: sharedRunId }],
  );
}

function tagsOf({ workspaceId }: Caller, { entrant, metadata = {} }: RunFilter): string[] {
  const values = Object.values(metadata);
  if (values.length > MAX_METADATA_CONDITIONS || !values.every(isTaggable)) {
    throw InvalidInput.at(
      'metadata',
      `Must have at most ${MAX_METADATA_CONDITIONS} entries, each a text, a number, true or false.`,
    );
  }
  return [...metadataTags(workspaceId, metadata), ...(entrant ? [entrantTag(entrant)] : [])];
}
