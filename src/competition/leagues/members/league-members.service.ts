import { Injectable } from '@nestjs/common';
import { In, type EntityManager } from 'typeorm';
import { requireNeed } from '../../../access/access.guard.js';
import { UserDeletions } from '../../../access/users/user-deletions.js';
import { UsersService } from '../../../access/users/users.service.js';
import { joinPath, noSuch } from '../../../engine/input/fault.js';
import { refuseIfAny } from '../../../engine/input/invalid-input.js';
import type { Caller } from '../../../platform/caller.js';
import { Database } from '../../../platform/database/database.js';
import { insertRows } from '../../../platform/database/many-rows.js';
import { DomainError, notFound } from '../../../platform/errors/domain-error.js';
import { isId } from '../../../platform/ids.js';
import {
  cutPage,
  DEFAULT_PAGE_SIZE,
  positionAfter,
  type Page,
  type PageArguments,
} from '../../../platform/paging.js';
import { Ladder } from '../../ladder/ladder.js';
import { deleteEntries } from '../model/entry-rows.js';
import { entryView } from '../model/entry.shapes.js';
import { LeagueStore } from '../model/league-store.js';
import { EntryEntity, hasClosed, LeagueEntity, MemberEntity } from '../model/league.entity.js';
import type { LeagueView } from '../model/league.shapes.js';
import { MAX_MEMBERS, type AddMembersInput, type MemberView } from '../model/member.shapes.js';
import { LeagueStandings } from '../standings/league-standings.service.js';
import { LeagueViews } from '../standings/league-views.js';

@Injectable()
export class LeagueMembers {
  constructor(
    private readonly database: Database,
    private readonly store: LeagueStore,
    private readonly users: UsersService,
    private readonly ladder: Ladder,
    private readonly standings: LeagueStandings,
    private readonly views: LeagueViews,
    deletions: UserDeletions,
  ) {
    deletions.listen(async ({ id: userId }, manager) => {
      const order = { leagueId: 'ASC' } as const;
      for (const member of await manager.find(MemberEntity, { where: { userId }, order }))
        await this.unseat(manager, member, { keepResults: true });
    });
  }

  async add(caller: Caller, id: string, { userIds }: AddMembersInput): Promise<LeagueView> {
    const league = await this.store.change(caller, id, async (locked) => {
      const users = await this.users.publicViews(caller, userIds);
      refuseIfAny(
        userIds.flatMap((userId, place) =>
          users.has(userId)
            ? []
            : { path: joinPath('userIds', place), message: noSuch('user', userId) },
        ),
      );
      await this.seat(locked, userIds);
      return locked;
    });
    return this.views.one(caller, league);
  }

  /** Inside `LeagueStore.change`, for users of the league's workspace. Members stay as they are. */
  seat(league: LeagueEntity, userIds: readonly string[]): Promise<void> {
    const { id: leagueId, workspaceId, lastMemberNumber } = league;
    return this.database.write(async (manager) => {
      const seated = await manager.findBy(MemberEntity, { leagueId, userId: In(userIds) });
      const newcomers = new Set(userIds);
      for (const { userId } of seated) newcomers.delete(userId);
      if ((await manager.countBy(MemberEntity, { leagueId })) + newcomers.size > MAX_MEMBERS) {
        throw new DomainError('LIMIT_REACHED', `A league can have ${MAX_MEMBERS} members.`);
      }
      const members = [...newcomers].map((userId, place) => ({
        ...{ leagueId, userId, workspaceId, finalPlace: null, joinedAt: Date.now() },
        number: lastMemberNumber + place + 1,
      }));
      await insertRows(manager, MemberEntity, members);
      league.lastMemberNumber += members.length;
      await manager.update(LeagueEntity, leagueId, { lastMemberNumber: league.lastMemberNumber });
    });
  }

  async list(caller: Caller, id: string, paging: PageArguments): Promise<Page<MemberView>> {
    requireNeed(caller, 'READ');
    const { game } = await this.store.require(caller, id);
    const after = positionAfter(paging);
    const { items, nextCursor } = cutPage(
      (await this.standings.placed(id))
        .filter(({ number }) => number > after)
        .sort((a, b) => a.number - b.number),
      paging.first ?? DEFAULT_PAGE_SIZE,
      ({ number }) => number,
    );
    const userIds = items.map(({ user }) => user.id);
    const entries = await this.database.read((manager) => currentEntries(manager, id, userIds));
    const views = new Map(entries.map((one) => [one.status + one.userId, entryView(one, game)]));
    const members = items.map(({ user, displayName, externalId, joinedAt, ...line }) => ({
      ...{ user, displayName, externalId, joinedAt, finalPlace: line.finalPlace },
      entry: views.get(`LIVE${user.id}`) ?? null,
      lastRefusal: views.get(`REFUSED${user.id}`) ?? null,
      forfeits: line.standing?.forfeits ?? 0,
      lastForfeitMatchId: line.standing?.lastForfeitMatchId ?? null,
    }));
    return { items: members, nextCursor };
  }

  /** Before the close, the ladder goes on as if it had never entered. After it, no other's result moves. */
  remove(caller: Caller, id: string, userId: string): Promise<string> {
    return this.store.change(caller, id, async (league, manager) => {
      const member =
        isId(userId) && (await manager.findOneBy(MemberEntity, { leagueId: id, userId }));
      if (!member) throw notFound('member', userId);
      await this.unseat(manager, member, { keepResults: hasClosed(league) });
      return userId;
    });
  }

  private async unseat(
    manager: EntityManager,
    { workspaceId, leagueId, userId }: MemberEntity,
    options: { keepResults: boolean },
  ): Promise<void> {
    await deleteEntries(manager, workspaceId, { leagueId, userId });
    await manager.delete(MemberEntity, { leagueId, userId });
    await this.ladder.withdraw(leagueId, userId, options);
  }
}

/** Each member's live entry, and its latest one if that was refused. */
async function currentEntries(
  manager: EntityManager,
  leagueId: string,
  userIds: string[],
): Promise<EntryEntity[]> {
  return manager
    .createQueryBuilder(EntryEntity, 'entry')
    .where({ leagueId, userId: In(userIds), status: In(['LIVE', 'REFUSED']) })
    .andWhere(
      `(entry.status = 'LIVE' OR NOT EXISTS (SELECT 1 FROM league_entries later
        WHERE later."leagueId" = entry."leagueId" AND later."userId" = entry."userId" AND later.id > entry.id))`,
    )
    .getMany();
}
