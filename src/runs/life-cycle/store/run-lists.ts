import { Injectable } from '@nestjs/common';
import { In, type SelectQueryBuilder } from 'typeorm';
import type { Caller } from '../../../platform/caller.js';
import { Database } from '../../../platform/database/database.js';
import { selectEach } from '../../../platform/database/select-each.js';
import { inGroups } from '../../../platform/in-groups.js';
import { cutPage, DEFAULT_PAGE_SIZE, newestRows, type Page } from '../../../platform/paging.js';
import { budgetOf } from '../../../platform/request-budget.js';
import { shownStatus } from '../model/run-status.js';
import type { RunEntity } from '../model/run.entity.js';
import type { RunFilter } from '../model/run.shapes.js';
import { hasOwnIndex, narrowFew, narrowToList } from './run-filter.js';
import { FULL_PAGE_BYTES, ROW_BYTES, type RowSize } from './run-store.js';
import { startFromOwn, visibleTo } from './run-visibility.js';

const IDS_PER_QUERY = 1000;

/** One run can take megabytes, so the sizes of many are read first, and then only the rows that fit. */
@Injectable()
export class RunLists {
  constructor(private readonly database: Database) {}

  /** A page for each filter, in the two queries that one page takes. */
  async pages(
    caller: Caller,
    kind: string,
    filters: readonly RunFilter[],
  ): Promise<Page<RunEntity>[]> {
    const listed = await this.database.read((manager) => {
      const queries = filters.map((filter) => {
        const query = visibleTo(caller, manager).andWhere({ kind });
        if (!hasOwnIndex(caller, filter)) startFromOwn(query, caller, kind);
        return sizesOf(newestRows(query, filter, narrowToList(query, caller, filter)));
      });
      return selectEach<RowSize>(manager, queries);
    });
    const pages = listed.map((sizes, place) => fittingPage(sizes, filters[place]!));
    const sizes = pages.flatMap(({ items }) => items);
    const runs = await this.loadWithinBudget(caller, kind, sizes);
    return pages.map(({ items, nextCursor }, place) => ({
      items: items
        .flatMap(({ id }) => runs.get(id) ?? [])
        .filter((run) => stillFits(run, filters[place]!)),
      nextCursor,
    }));
  }

  /** Those that the caller may see, by id. Never call it inside the gate. */
  async many(
    caller: Caller,
    kind: string,
    ids: readonly string[],
  ): Promise<Map<string, RunEntity>> {
    return this.loadWithinBudget(caller, kind, await this.sizesAmong(caller, [kind], ids, {}));
  }

  /** Those of a few runs that the caller may see and that fit the filter, in the order given. */
  async sizesAmong(
    caller: Caller,
    kinds: readonly string[],
    ids: readonly string[],
    filter: RunFilter,
  ): Promise<RowSize[]> {
    const byId = new Map<string, RowSize>();
    // Given several kinds, many ids and a filter, SQLite would go through all the workspace's runs.
    for (const kind of kinds) {
      const sizes = await this.database.read((manager) => {
        const query = among(visibleTo(caller, manager), [kind], ids);
        narrowFew(query, caller, filter);
        return sizesOf(query).getRawMany<RowSize>();
      });
      for (const size of sizes) byId.set(size.id, size);
    }
    return ids.flatMap((id) => byId.get(id) ?? []);
  }

  /** Those that the caller may still see, by id. Whoever calls it must have bounded their bytes. */
  async load(
    caller: Caller,
    kinds: readonly string[],
    sizes: readonly RowSize[],
  ): Promise<Map<string, RunEntity>> {
    const runs = new Map<string, RunEntity>();
    for (const ids of inGroups([...new Set(sizes.map(({ id }) => id))], IDS_PER_QUERY)) {
      const found = await this.database.read((manager) =>
        among(visibleTo(caller, manager), kinds, ids).getMany(),
      );
      for (const run of found) runs.set(run.id, run);
    }
    return runs;
  }

  private loadWithinBudget(
    caller: Caller,
    kind: string,
    sizes: readonly RowSize[],
  ): Promise<Map<string, RunEntity>> {
    const bytes = sizes.reduce((sum, size) => sum + size.bytes, 0);
    const budget = budgetOf(caller);
    budget.spend('decode', bytes);
    return budget.borrow(bytes, () => this.load(caller, [kind], sizes));
  }
}

/** Without the kinds, SQLite would go through all the workspace's runs. */
function among(
  query: SelectQueryBuilder<RunEntity>,
  kinds: readonly string[],
  ids: readonly string[],
): SelectQueryBuilder<RunEntity> {
  return query.andWhere({ kind: In(kinds), id: In(ids) });
}

function sizesOf(query: SelectQueryBuilder<RunEntity>): SelectQueryBuilder<RunEntity> {
  return query.select('run.id', 'id').addSelect(ROW_BYTES, 'bytes');
}

function fittingPage(sizes: RowSize[], { first = DEFAULT_PAGE_SIZE }: RunFilter): Page<RowSize> {
  const most = Math.min(sizes.length, first);
  let count = 0;
  for (let bytes = 0; count < most && bytes < FULL_PAGE_BYTES; count++)
    bytes += sizes[count]!.bytes;
  return cutPage(sizes, count, ({ id }) => id);
}

/** A run's status can change between the two reads of a list. */
function stillFits(run: RunEntity, { status }: RunFilter): boolean {
  return !status || shownStatus(run) === status;
}
