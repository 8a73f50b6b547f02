import { Injectable } from '@nestjs/common';
import { In, type EntityManager } from 'typeorm';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import { nameKey } from '../../engine/input/spelling.js';
import type { Caller } from '../../platform/caller.js';
import { Database } from '../../platform/database/database.js';
import { insertRows } from '../../platform/database/many-rows.js';
import { lookupFor } from '../../platform/database/saved-lookup.js';
import { lockWorkspace } from '../../platform/database/workspace.entity.js';
import { DomainError } from '../../platform/errors/domain-error.js';
import { isId, newId } from '../../platform/ids.js';
import { newestFirst, type Page } from '../../platform/paging.js';
import { matchCount } from '../tournaments/rules/schedule.js';
import { MAX_MATCHES } from '../tournaments/tournament.shapes.js';
import { Finals } from './closing/finals.js';
import { LeagueSweeper } from './closing/league-sweeper.js';
import { newJoinCode } from './model/join-code.js';
import { fixRules } from './model/league-rules.js';
import { hasMember, leaguesOf, LeagueStore } from './model/league-store.js';
import { hasClosed, LeagueEntity } from './model/league.entity.js';
import {
  DEFAULT_SETTINGS,
  type CreateLeagueInput,
  type LeagueFilter,
  type LeagueView,
  type UpdateLeagueInput,
} from './model/league.shapes.js';
import { LeagueViews } from './standings/league-views.js';

const MAX_LEAGUES = 1000;
const FINAL_SETTINGS = ['finalFormat', 'finalSize', 'finalMatchesPerPairing'] as const;

/** As `statusOf` has it. */
const SHOWN_STATUS = `CASE WHEN league.status <> 'OPEN' THEN league.status
  WHEN league.closesAt <= :now THEN 'CLOSED' WHEN league.opensAt > :now THEN 'SCHEDULED' ELSE 'OPEN' END`;

@Injectable()
export class LeaguesService {
  constructor(
    private readonly database: Database,
    private readonly store: LeagueStore,
    private readonly views: LeagueViews,
    private readonly finals: Finals,
    private readonly sweeper: LeagueSweeper,
  ) {}

  async create(caller: Caller, { game, ...input }: CreateLeagueInput): Promise<LeagueView> {
    const { workspaceId } = caller;
    const rules = await fixRules(game, lookupFor(this.database, caller).ofOwner(null));
    const league = await this.database.write(async (manager) => {
      await lockWorkspace(manager, workspaceId);
      if ((await manager.countBy(LeagueEntity, { workspaceId })) >= MAX_LEAGUES) {
        const message = `A workspace can have ${MAX_LEAGUES} leagues. Delete one first.`;
        throw new DomainError('LIMIT_REACHED', message);
      }
      const now = Date.now();
      const row = {
        ...{ id: newId(), workspaceId, ...rules, ...DEFAULT_SETTINGS, ...settingsOf(input) },
        ...{ status: 'OPEN', joinCode: await freeJoinCode(manager), joinCount: 0 },
        ...{ lastMemberNumber: 0, finalId: null, createdAt: now, updatedAt: now },
      } as LeagueEntity;
      refuseUnworkable(row, input);
      await insertRows(manager, LeagueEntity, [row]);
      return row;
    });
    return this.views.one(caller, league);
  }

  async get(caller: Caller, id: string): Promise<LeagueView> {
    return this.views.one(caller, await this.store.require(caller, id));
  }

  /** Those of them that the caller may see, by id. */
  async many(caller: Caller, ids: readonly string[]): Promise<Map<string, LeagueView>> {
    const leagues = await this.database.read((manager) =>
      leaguesOf(caller, manager)
        .andWhere({ id: In(ids.filter(isId)) })
        .getMany(),
    );
    return new Map((await this.views.all(caller, leagues)).map((view) => [view.id, view]));
  }

  async list(caller: Caller, filter: LeagueFilter): Promise<Page<LeagueView>> {
    const { game, status, memberId, nameContains } = filter;
    const { items, nextCursor } = await this.database.read((manager) => {
      const query = leaguesOf(caller, manager);
      if (game) query.andWhere({ game });
      if (status) query.andWhere(`${SHOWN_STATUS} = :status`, { status, now: Date.now() });
      if (memberId) query.andWhere(hasMember('memberId'), { memberId });
      if (nameContains) {
        const part = nameKey(nameContains);
        query.andWhere("REPLACE(league.nameKey, :part, '') <> league.nameKey", { part });
      }
      return newestFirst(query, filter);
    });
    return { items: await this.views.all(caller, items), nextCursor };
  }

  update(caller: Caller, id: string, input: UpdateLeagueInput): Promise<LeagueView> {
    return this.edit(caller, id, async (league) => {
      const changes = settingsOf(input);
      const next = { ...league, ...changes };
      refuseUnworkable(next, input);
      if (league.status !== 'OPEN') {
        if (input.closesAt !== undefined && !hasClosed({ ...next, status: 'OPEN' })) {
          await this.finals.setAside(caller, league, 'OPEN');
        } else if (FINAL_SETTINGS.some((name) => next[name] !== league[name])) {
          await this.finals.requireUnplayed(league);
          await this.finals.setAside(caller, league, 'CLOSED');
        }
      }
      return changes;
    });
  }

  /** Closing a closed league changes nothing. */
  close(caller: Caller, id: string): Promise<LeagueView> {
    return this.edit(caller, id, (league) => {
      if (hasClosed(league)) return null;
      const now = Date.now();
      const neverOpened = league.opensAt !== null && league.opensAt >= now;
      return { closesAt: now, ...(neverOpened && { opensAt: null }) };
    });
  }

  replaceJoinCode(caller: Caller, id: string): Promise<LeagueView> {
    return this.edit(caller, id, async (_league, manager) => ({
      joinCode: await freeJoinCode(manager),
      joinCount: 0,
    }));
  }

  revokeJoinCode(caller: Caller, id: string): Promise<LeagueView> {
    return this.edit(caller, id, () => ({ joinCode: null }));
  }

  private async edit(
    caller: Caller,
    id: string,
    decide: (league: LeagueEntity, manager: EntityManager) => Changes | Promise<Changes>,
  ): Promise<LeagueView> {
    const edited = await this.store.change(caller, id, async (league, manager) => {
      const changes = await decide(league, manager);
      if (changes) await this.store.update(league, changes);
      await this.finals.closeIfDue(league);
      if (league.status === 'CLOSED') this.sweeper.wake();
      return league;
    });
    return this.views.one(caller, edited);
  }
}

type Changes = Partial<LeagueEntity> | null;

function settingsOf({ opensAt, closesAt, ...plain }: UpdateLeagueInput): Partial<LeagueEntity> {
  return {
    ...plain,
    ...(plain.name !== undefined && { nameKey: nameKey(plain.name) }),
    ...(opensAt !== undefined && { opensAt: opensAt?.getTime() ?? null }),
    ...(closesAt !== undefined && { closesAt: closesAt?.getTime() ?? null }),
  };
}

function refuseUnworkable(league: LeagueEntity, input: UpdateLeagueInput): void {
  const { opensAt, closesAt, finalFormat: format, finalSize: size } = league;
  if (opensAt !== null && closesAt !== null && opensAt >= closesAt) {
    throw input.closesAt
      ? InvalidInput.at('closesAt', `Must be after opensAt, ${new Date(opensAt).toISOString()}.`)
      : InvalidInput.at('opensAt', `Must be before closesAt, ${new Date(closesAt).toISOString()}.`);
  }
  const matchesPerPairing = league.finalMatchesPerPairing;
  const matches = matchCount({ format, size, matchesPerPairing, rootSeed: '' });
  if (matches <= MAX_MATCHES) return;
  throw InvalidInput.at(
    'finalMatchesPerPairing',
    `A final of ${size} would have ${matches} matches, and a tournament may have ${MAX_MATCHES}. Lower this or finalSize.`,
  );
}

async function freeJoinCode(manager: EntityManager): Promise<string> {
  const joinCode = newJoinCode();
  return (await manager.existsBy(LeagueEntity, { joinCode })) ? freeJoinCode(manager) : joinCode;
}
