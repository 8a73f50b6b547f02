import { Injectable } from '@nestjs/common';
import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { requireNeed } from '../../../access/access.guard.js';
import { quote } from '../../../engine/input/fault.js';
import { meets, type Caller } from '../../../platform/caller.js';
import { Database } from '../../../platform/database/database.js';
import { sourcesOf } from '../../../platform/database/program-sources.js';
import { DomainError, notFound } from '../../../platform/errors/domain-error.js';
import { isId } from '../../../platform/ids.js';
import { newestFirst, type Page } from '../../../platform/paging.js';
import {
  entryView,
  type EntryFilter,
  type EntrySourceView,
  type EntryView,
} from '../model/entry.shapes.js';
import { LeagueStore } from '../model/league-store.js';
import { EntryEntity } from '../model/league.entity.js';

/** Reads entries. To a member, those of the others do not exist. */
@Injectable()
export class LeagueEntries {
  constructor(
    private readonly database: Database,
    private readonly store: LeagueStore,
  ) {}

  async list(caller: Caller, id: string, filter: EntryFilter): Promise<Page<EntryView>> {
    const { game } = await this.store.require(caller, id);
    const { userId, status } = filter;
    const { items, nextCursor } = await this.database.read((manager) => {
      const query = entriesOf(caller, id, manager);
      if (userId) query.andWhere({ userId });
      if (status) query.andWhere({ status });
      return newestFirst(query, filter);
    });
    return { items: items.map((entry) => entryView(entry, game)), nextCursor };
  }

  async get(caller: Caller, id: string, entryId: string): Promise<EntryView> {
    const { game } = await this.store.require(caller, id);
    return entryView(await this.require(caller, id, entryId), game);
  }

  async source(caller: Caller, id: string, entryId: string): Promise<EntrySourceView> {
    requireNeed(caller, 'SAVE');
    await this.store.require(caller, id);
    const { program, sourceOwnerId, refusedSource } = await this.require(caller, id, entryId);
    if (!program) throw new DomainError('NOT_FOUND', 'No program plays this entry.');
    if (!meets(caller, 'MANAGE') && sourceOwnerId !== caller.userId) {
      throw new DomainError(
        'FORBIDDEN',
        `The program ${quote(program.name)} is not yours, so its source needs the scope MANAGE.`,
      );
    }
    if (typeof refusedSource === 'string') {
      return { language: program.language, source: refusedSource };
    }
    const code = (await sourcesOf(this.database, caller.workspaceId, [program]))[program.hash];
    if (!code) throw notFound('entry', entryId);
    return code;
  }

  private async require(caller: Caller, leagueId: string, id: string): Promise<EntryEntity> {
    const entry =
      isId(id) &&
      (await this.database.read((manager) =>
        entriesOf(caller, leagueId, manager)
          .andWhere({ id })
          .addSelect('entry.refusedSource')
          .getOne(),
      ));
    if (!entry) throw notFound('entry', id);
    return entry;
  }
}

function entriesOf(
  caller: Caller,
  leagueId: string,
  manager: EntityManager,
): SelectQueryBuilder<EntryEntity> {
  requireNeed(caller, 'READ_SAVED');
  const { userId } = caller;
  return manager
    .createQueryBuilder(EntryEntity, 'entry')
    .where({ leagueId, ...(userId !== null && { userId }) });
}
