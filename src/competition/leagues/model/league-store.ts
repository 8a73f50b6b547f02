import { Injectable } from '@nestjs/common';
import { In, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import { meets, type Caller } from '../../../platform/caller.js';
import { Database } from '../../../platform/database/database.js';
import { lockWorkspace } from '../../../platform/database/workspace.entity.js';
import { notFound } from '../../../platform/errors/domain-error.js';
import { isId } from '../../../platform/ids.js';
import { LeagueEntity } from './league.entity.js';

/** Finds the leagues that a caller may see, and puts the changes of each in one order. */
@Injectable()
export class LeagueStore {
  constructor(private readonly database: Database) {}

  async require(caller: Caller, id: string): Promise<LeagueEntity> {
    const league =
      isId(id) &&
      (await this.database.read((manager) => leaguesOf(caller, manager).andWhere({ id }).getOne()));
    if (!league) throw notFound('league', id);
    return league;
  }

  /**
   * Runs a transaction during which nothing else changes the league, its members or its entries.
   * The lock is the workspace's, which holding a source and deleting a user take too.
   */
  change<Value>(
    caller: Caller,
    id: string,
    work: (league: LeagueEntity, manager: EntityManager) => Promise<Value>,
  ): Promise<Value> {
    return this.database.write(async (manager) => {
      await lockWorkspace(manager, caller.workspaceId);
      return work(await this.require(caller, id), manager);
    });
  }

  /** Inside `change`. The given league is brought up to date too. */
  async update(league: LeagueEntity, changes: Partial<LeagueEntity>): Promise<void> {
    const stamped = { ...changes, updatedAt: Math.max(Date.now(), league.updatedAt + 1) };
    await this.database.write((manager) => manager.update(LeagueEntity, league.id, stamped));
    Object.assign(league, stamped);
  }
}

/** Every read of leagues for a caller starts here. Later conditions can only narrow it. */
export function leaguesOf(
  caller: Caller,
  manager: EntityManager,
): SelectQueryBuilder<LeagueEntity> {
  const { workspaceId, userId, sharedLeagueId } = caller;
  const query = manager.createQueryBuilder(LeagueEntity, 'league').where({ workspaceId });
  if (meets(caller, 'READ')) return query;
  if (userId !== null) return query.andWhere(hasMember('userId'), { userId });
  return query.andWhere(sharedLeagueId === null ? '1 = 0' : { id: sharedLeagueId });
}

/** The condition that the user in the named parameter is a member. */
export function hasMember(parameter: string): string {
  return `league.id IN (SELECT "leagueId" FROM league_members WHERE "userId" = :${parameter})`;
}

/** Those of the runs that are a league's final. */
export async function finalsAmong(manager: EntityManager, runIds: string[]): Promise<string[]> {
  const select = { id: true, finalId: true };
  const leagues = await manager.find(LeagueEntity, { select, where: { finalId: In(runIds) } });
  return leagues.map(({ finalId }) => finalId!);
}
