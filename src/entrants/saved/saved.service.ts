import { Inject, type Type } from '@nestjs/common';
import type { QueryDeepPartialEntity, SelectQueryBuilder } from 'typeorm';
import type { SavedLookup } from '../../engine/entry/saved.js';
import { quote } from '../../engine/input/fault.js';
import type { Caller } from '../../platform/caller.js';
import { Database, type Work } from '../../platform/database/database.js';
import { insertRows } from '../../platform/database/many-rows.js';
import { lookupFor } from '../../platform/database/saved-lookup.js';
import { lockWorkspace } from '../../platform/database/workspace.entity.js';
import { DomainError, notFound } from '../../platform/errors/domain-error.js';
import { newId } from '../../platform/ids.js';
import { allPages, newestFirst, type Page } from '../../platform/paging.js';
import { Records } from '../records/records.js';
import { SavedUses } from './saved-uses.js';
import type { SavedEntity } from './saved.entity.js';
import type { SavedFilter, SavedView, UpdateCondition } from './saved.shapes.js';

/** A checked row that is ready to store, and the ids of the saved things that it is built from. */
export interface Draft<Row extends SavedEntity> {
  columns: Omit<Row, keyof SavedEntity>;
  uses: string[];
}

/** Create, read, update, delete and list, for any kind of saved thing. */
export abstract class SavedService<
  Row extends SavedEntity = SavedEntity,
  View extends SavedView = SavedView,
  Changes extends { name?: string } = { name?: string },
  Filter extends SavedFilter = SavedFilter,
> {
  @Inject() protected readonly database!: Database;
  @Inject() protected readonly records!: Records;
  @Inject() private readonly uses!: SavedUses;

  protected abstract readonly noun: string;
  protected abstract readonly entity: Type<Row>;
  protected abstract readonly keepsRecord: boolean;

  /** Checks an input, laid over the current row if there is one. */
  protected abstract draft(
    input: Changes,
    current: Row | null,
    lookup: SavedLookup,
  ): Draft<Row> | Promise<Draft<Row>>;

  protected abstract present(rows: Row[]): View[] | Promise<View[]>;

  create(caller: Caller, input: Changes & { name: string }): Promise<View> {
    return this.edit(caller, async (manager) => {
      const { columns, uses } = await this.draft(input, null, lookupFor(this.database, caller));
      const now = Date.now();
      const { workspaceId } = caller;
      const common = { id: newId(), workspaceId, name: input.name, createdAt: now, updatedAt: now };
      const row = { ...columns, ...common, ownerId: null, metadata: null } as Row;
      await insertRows(manager, this.entity, [row]);
      await this.uses.replace(row.id, this.label(row), uses);
      if (this.keepsRecord) await this.records.open(row.id);
      return this.presentOne(row);
    });
  }

  update(
    caller: Caller,
    id: string,
    input: Changes,
    { ifUpdatedAt }: UpdateCondition = {},
  ): Promise<View> {
    return this.edit(caller, async (manager) => {
      const current = await this.require(caller, id);
      if (ifUpdatedAt && ifUpdatedAt.getTime() !== current.updatedAt) {
        throw new DomainError(
          'STALE_UPDATE',
          `The ${this.label(current)} has been edited since you read it, so nothing was saved.`,
        );
      }
      const { columns, uses } = await this.draft(input, current, lookupFor(this.database, caller));
      const updatedAt = timeOfEdit([current]);
      const changes = { ...columns, name: input.name ?? current.name, updatedAt };
      await manager.update(this.entity, id, changes as QueryDeepPartialEntity<Row>);
      const row = { ...current, ...changes };
      await this.uses.replace(id, this.label(row), uses);
      return this.presentOne(row);
    });
  }

  delete(caller: Caller, id: string): Promise<string> {
    return this.edit(caller, async (manager) => {
      const label = this.label(await this.require(caller, id));
      await this.uses.refuseIfUsed(id, label);
      await this.uses.replace(id, label, []);
      await this.records.close(id);
      await manager.delete(this.entity, id);
      return id;
    });
  }

  async get(caller: Caller, id: string): Promise<View> {
    return this.presentOne(await this.require(caller, id));
  }

  async list({ workspaceId }: Caller, filter: Filter): Promise<Page<View>> {
    const { items, nextCursor } = await this.database.read((manager) => {
      const query = manager.createQueryBuilder(this.entity, 'saved').where({ workspaceId });
      this.narrow(query, filter);
      return newestFirst(query, filter);
    });
    return { items: await this.present(items), nextCursor };
  }

  all(caller: Caller, filter: Filter): Promise<View[]> {
    return allPages((paging) => this.list(caller, { ...filter, ...paging }));
  }

  protected narrow(query: SelectQueryBuilder<Row>, { name }: Filter): void {
    if (name !== undefined) query.andWhere({ name });
  }

  protected async require(caller: Caller, id: string): Promise<Row> {
    const row = await lookupFor(this.database, caller).find(this.entity, id);
    if (!row) throw notFound(this.noun, id);
    return row;
  }

  /** A workspace's edits take turns, so that nothing is deleted while another edit checks it. */
  private edit<Value>({ workspaceId }: Caller, work: Work<Value>): Promise<Value> {
    return this.database.write(async (manager) => {
      await lockWorkspace(manager, workspaceId);
      return work(manager);
    });
  }

  private async presentOne(row: Row): Promise<View> {
    return (await this.present([row]))[0]!;
  }

  private label(row: SavedEntity): string {
    return `${this.noun} ${quote(row.name)}`;
  }
}

/** Later than their last edits whatever the clock says, so that `updatedAt` tells versions apart. */
export function timeOfEdit(rows: readonly Pick<SavedEntity, 'updatedAt'>[]): number {
  return rows.reduce((time, { updatedAt }) => Math.max(time, updatedAt + 1), Date.now());
}

export function savedView({ id, name, createdAt, updatedAt }: SavedEntity): SavedView {
  return { id, name, createdAt: new Date(createdAt), updatedAt: new Date(updatedAt) };
}
