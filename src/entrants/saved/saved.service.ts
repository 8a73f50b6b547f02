import { Inject, type Type } from '@nestjs/common';
import {
  In,
  IsNull,
  LessThan,
  MoreThan,
  Not,
  type EntityManager,
  type FindOptionsWhere,
  type QueryDeepPartialEntity,
  type SelectQueryBuilder,
} from 'typeorm';
import type { SavedLookup } from '../../engine/entry/saved.js';
import { quote } from '../../engine/input/fault.js';
import { meets, type Caller } from '../../platform/caller.js';
import { Database, type Work } from '../../platform/database/database.js';
import { insertRows } from '../../platform/database/many-rows.js';
import { lookupFor } from '../../platform/database/saved-lookup.js';
import { selectEach } from '../../platform/database/select-each.js';
import { lockWorkspace } from '../../platform/database/workspace.entity.js';
import { DomainError, notFound } from '../../platform/errors/domain-error.js';
import { isId, newId } from '../../platform/ids.js';
import {
  allPages,
  cutPage,
  DEFAULT_PAGE_SIZE,
  ITEM_BYTES,
  newestFirst,
  newestRows,
  type Page,
} from '../../platform/paging.js';
import { budgetOf } from '../../platform/request-budget.js';
import { mayChange, mayRead, wherePlayable, whereReadable } from '../../platform/saved-rights.js';
import { Records } from '../records/records.js';
import { OwnedThings, type Owners } from './owned-things.js';
import { SavedUses } from './saved-uses.js';
import type { SavedEntity } from './saved.entity.js';
import type { SavedFilter, SavedView, UpdateCondition } from './saved.shapes.js';

/** All that a user sees of another user's thing. A new field is withheld until it is listed here. */
const PUBLIC_FIELDS = new Set([
  ...['id', 'name', 'game', 'color', 'ownerId', 'owner', 'createdAt', 'updatedAt'],
  ...['record', 'victories', 'defeats'],
]);

/** A checked row that is ready to store, and the ids of the saved things that it is built from. */
export interface Draft<Row extends SavedEntity> {
  columns: Omit<Row, keyof SavedEntity>;
  uses: string[];
}

/** Where a thing is kept, and whose it is. */
export type Keeping = Pick<SavedEntity, 'workspaceId' | 'ownerId'>;

interface CommonChanges {
  name?: string;
  metadata?: object | null;
}

/** Create, read, update, delete and list, for any kind of saved thing. */
export abstract class SavedService<
  Row extends SavedEntity = SavedEntity,
  View extends SavedView = SavedView,
  Changes extends CommonChanges = CommonChanges,
  Filter extends SavedFilter = SavedFilter,
> {
  @Inject() protected readonly database!: Database;
  @Inject() protected readonly records!: Records;
  @Inject() private readonly uses!: SavedUses;
  @Inject() private readonly owned!: OwnedThings;

  protected abstract readonly noun: string;
  protected abstract readonly entity: Type<Row>;
  protected abstract readonly keepsRecord: boolean;

  /**
   * Checks an input, laid over the current row if there is one. The lookup finds only what the
   * thing's owner may build on, whoever edits it.
   */
  protected abstract draft(
    input: Changes,
    current: Row | null,
    lookup: SavedLookup,
    keeping: Keeping,
  ): Draft<Row> | Promise<Draft<Row>>;

  /** The whole of each, whoever asks. */
  protected abstract present(rows: Row[], owners: Owners): View[] | Promise<View[]>;

  create(caller: Caller, input: Changes & { name: string; ownerId?: string }): Promise<View> {
    return this.edit(caller, async (manager) => {
      const ownerId = await this.owned.ownerOfNew(caller, input.ownerId);
      const keeping = { workspaceId: caller.workspaceId, ownerId };
      return this.owned.withinLimit(ownerId, async () => {
        const lookup = lookupFor(this.database, caller).ofOwner(ownerId);
        const { columns, uses } = await this.draft(input, null, lookup, keeping);
        const now = Date.now();
        const { name, metadata = null } = input;
        const common = { id: newId(), name, metadata, createdAt: now, updatedAt: now };
        const row = { ...columns, ...common, ...keeping } as Row;
        await insertRows(manager, this.entity, [row]);
        await this.uses.replace(row.id, this.label(row), uses);
        if (this.keepsRecord) await this.records.open(row.id);
        return this.showOne(caller, row);
      });
    });
  }

  update(
    caller: Caller,
    id: string,
    input: Changes,
    { ifUpdatedAt }: UpdateCondition = {},
  ): Promise<View> {
    return this.edit(caller, async (manager) => {
      const current = await this.requireToChange(caller, id);
      if (ifUpdatedAt && ifUpdatedAt.getTime() !== current.updatedAt) {
        throw new DomainError(
          'STALE_UPDATE',
          `The ${this.label(current)} has been edited since you read it, so nothing was saved.`,
        );
      }
      // A part that was made in place begins to count once it is edited by itself.
      return this.owned.withinLimit(current.ownerId, async () => {
        const lookup = lookupFor(this.database, caller).ofOwner(current.ownerId);
        const { columns, uses } = await this.draft(input, current, lookup, current);
        const { name = current.name, metadata = current.metadata } = input;
        const changes = { ...columns, name, metadata, updatedAt: timeOfEdit([current]) };
        await manager.update(this.entity, id, changes as QueryDeepPartialEntity<Row>);
        const row = { ...current, ...changes };
        await this.uses.replace(id, this.label(row), uses);
        return this.showOne(caller, row);
      });
    });
  }

  delete(caller: Caller, id: string): Promise<string> {
    return this.edit(caller, async (manager) => {
      const label = this.label(await this.requireToChange(caller, id));
      await this.uses.refuseIfUsed(caller, id, label);
      await this.uses.replace(id, label, []);
      await this.records.close(id);
      await manager.delete(this.entity, id);
      return id;
    });
  }

  async get(caller: Caller, id: string): Promise<View> {
    return this.showOne(caller, await this.require(caller, id));
  }

  /** Those of the things that exist, by id, as far as the caller may see them. */
  async many(caller: Caller, ids: readonly string[]): Promise<Map<string, View>> {
    if (!meets(caller, 'READ_SAVED')) return new Map();
    const views = await this.show(caller, await this.rowsOf(caller, ids));
    return new Map(views.map((view) => [view.id, view]));
  }

  list(caller: Caller, filter: Filter): Promise<Page<View>> {
    return this.page(caller, filter, {});
  }

  /** A page for each filter, in as many queries as one page takes. Never call it inside the gate. */
  async pages(caller: Caller, filters: readonly Filter[]): Promise<Page<View>[]> {
    const listed = await this.database.read((manager) => {
      const queries = filters.map((filter) =>
        newestRows(this.listQuery(manager, caller, filter), filter).select('saved.id', 'id'),
      );
      return selectEach(manager, queries);
    });
    const pages = listed.map((rows, place) =>
      cutPage(
        rows.map(({ id }) => id),
        filters[place]!.first ?? DEFAULT_PAGE_SIZE,
        String,
      ),
    );
    const ids = pages.flatMap(({ items }) => items);
    const views = await budgetOf(caller).borrow(ids.length * ITEM_BYTES, () =>
      this.many(caller, [...new Set(ids)]),
    );
    return pages.map((page) => ({
      ...page,
      items: page.items.flatMap((id) => views.get(id) ?? []),
    }));
  }

  /** All that the caller may read whole. */
  allReadable(caller: Caller, filter: Filter): Promise<View[]> {
    return allPages((paging) => this.page(caller, { ...filter, ...paging }, whereReadable(caller)));
  }

  protected narrow(query: SelectQueryBuilder<Row>, filter: Filter, caller: Caller): void {
    const { name, ownerId, owned, usable, createdAfter, createdBefore } = filter;
    if (name !== undefined) query.andWhere({ name });
    if (ownerId !== undefined) query.andWhere({ ownerId });
    if (owned !== undefined) query.andWhere({ ownerId: owned ? Not(IsNull()) : IsNull() });
    if (usable !== undefined) query.andWhere(wherePlayable(caller, usable));
    if (createdAfter) query.andWhere({ createdAt: MoreThan(createdAfter.getTime()) });
    if (createdBefore) query.andWhere({ createdAt: LessThan(createdBefore.getTime()) });
  }

  protected async require(caller: Caller, id: string): Promise<Row> {
    const [row] = await this.rowsOf(caller, [id]);
    if (!row) throw notFound(this.noun, id);
    return row;
  }

  protected async requireToRead(caller: Caller, id: string): Promise<Row> {
    const row = await this.require(caller, id);
    if (mayRead(caller, row)) return row;
    throw new DomainError('FORBIDDEN', `The ${this.label(row)} belongs to another user.`);
  }

  protected async requireToChange(caller: Caller, id: string): Promise<Row> {
    const row = await this.requireToRead(caller, id);
    if (mayChange(caller, row)) return row;
    throw new DomainError(
      'FORBIDDEN',
      `The ${this.label(row)} is not yours to change. Save one of your own.`,
    );
  }

  private async page(caller: Caller, filter: Filter, where: object): Promise<Page<View>> {
    const { items, nextCursor } = await this.database.read((manager) =>
      newestFirst(this.listQuery(manager, caller, filter, where), filter),
    );
    return { items: await this.show(caller, items), nextCursor };
  }

  private listQuery(
    manager: EntityManager,
    caller: Caller,
    filter: Filter,
    where = {},
  ): SelectQueryBuilder<Row> {
    const query = manager
      .createQueryBuilder(this.entity, 'saved')
      .where({ ...where, workspaceId: caller.workspaceId });
    this.narrow(query, filter, caller);
    return query;
  }

  private rowsOf({ workspaceId }: Caller, ids: readonly string[]): Promise<Row[]> {
    const where = { workspaceId, id: In(ids.filter(isId)) } as FindOptionsWhere<Row>;
    return this.database.read((manager) => manager.findBy(this.entity, where));
  }

  /** A workspace's edits take turns, so that nothing is deleted while another edit checks it. */
  private edit<Value>({ workspaceId }: Caller, work: Work<Value>): Promise<Value> {
    return this.database.write(async (manager) => {
      await lockWorkspace(manager, workspaceId);
      return work(manager);
    });
  }

  /** The one way in which a saved thing becomes an answer. */
  private async show(caller: Caller, rows: Row[]): Promise<View[]> {
    const owners = await this.owned.ownersOf(caller, rows);
    return (await this.present(rows, owners)).map((view) => {
      if (mayRead(caller, view)) return view;
      const shown = Object.entries(view).filter(([field]) => PUBLIC_FIELDS.has(field));
      return { ...Object.fromEntries(shown), withheld: true } as View;
    });
  }

  private async showOne(caller: Caller, row: Row): Promise<View> {
    const [view] = await this.show(caller, [row]);
    // It can be deleted while someone reads it.
    if (!view) throw notFound(this.noun, row.id);
    return view;
  }

  private label(row: SavedEntity): string {
    return `${this.noun} ${quote(row.name)}`;
  }
}

/** Later than their last edits whatever the clock says, so that `updatedAt` tells versions apart. */
export function timeOfEdit(rows: readonly Pick<SavedEntity, 'updatedAt'>[]): number {
  return rows.reduce((time, { updatedAt }) => Math.max(time, updatedAt + 1), Date.now());
}

export function savedView(row: SavedEntity, owners: Owners): SavedView {
  const { id, name, ownerId, metadata } = row;
  const owner = ownerId === null ? null : (owners.get(ownerId) ?? null);
  const times = { createdAt: new Date(row.createdAt), updatedAt: new Date(row.updatedAt) };
  return { id, name, ownerId, owner, withheld: false, metadata, ...times };
}
