import { Injectable } from '@nestjs/common';
import { In, type FindOptionsWhere } from 'typeorm';
import type { Caller } from '../platform/caller.js';
import { Database } from '../platform/database/database.js';
import { insertRows } from '../platform/database/insert-rows.js';
import { notFound } from '../platform/errors/domain-error.js';
import { InvalidInput } from '../platform/errors/invalid-input.js';
import { isId } from '../platform/ids.js';
import { newestFirst, type Page } from '../platform/paging.js';
import { entrantTag, isTaggable, metadataTags, RunTagEntity } from './run-tags.js';
import { RunEntity } from './run.entity.js';
import type { RunFilter } from './run.shapes.js';

const MAX_METADATA_CONDITIONS = 10;

/** A run as a request names it. Without a kind, any run with that id will do. */
export interface RunReference {
  id: string;
  kind?: string;
}

export interface NewRun {
  run: RunEntity;
  entrantIds: string[];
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

  /** Those that still exist, in the order of their ids, which is the order of submission. */
  findAll(caller: Caller, ids: readonly string[]): Promise<RunEntity[]> {
    return this.database.read((manager) =>
      manager.find(RunEntity, {
        where: { ...visibleTo(caller), id: In(ids) },
        order: { id: 'ASC' },
      }),
    );
  }

  list(caller: Caller, kind: string, filter: RunFilter): Promise<Page<RunEntity>> {
    const { game, status } = filter;
    const tags = tagsOf(caller, filter);
    return this.database.read((manager) => {
      const query = manager
        .createQueryBuilder(RunEntity, 'run')
        .where({ ...visibleTo(caller), kind, ...(game && { game }), ...(status && { status }) });
      tags.forEach((tag, index) => {
        query.andWhere(`run.id IN (SELECT "runId" FROM run_tags WHERE tag = :tag${index})`, {
          [`tag${index}`]: tag,
        });
      });
      return newestFirst(query, filter);
    });
  }
}

function visibleTo({ workspaceId }: Caller): FindOptionsWhere<RunEntity> {
  return { workspaceId };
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
