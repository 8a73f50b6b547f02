import { Injectable } from '@nestjs/common';
import { In, type EntityManager } from 'typeorm';
import { meets, type Caller } from '../../../platform/caller.js';
import { dateOrNull } from '../../../platform/database/columns.js';
import { Database } from '../../../platform/database/database.js';
import { PublicUrl } from '../../../platform/http/public-url.js';
import { shownStatus, type RunStatus } from '../../../runs/life-cycle/model/run-status.js';
import { RunEntity } from '../../../runs/life-cycle/model/run.entity.js';
import { Ladder } from '../../ladder/ladder.js';
import { entryView } from '../model/entry.shapes.js';
import {
  EntryEntity,
  MemberEntity,
  playbookOf,
  statusOf,
  type LeagueEntity,
} from '../model/league.entity.js';
import type { LeagueView } from '../model/league.shapes.js';
import type { LeagueStandingView } from '../model/member.shapes.js';
import { LeagueStandings } from './league-standings.service.js';

type JoinFields = Pick<LeagueView, 'joinCode' | 'joinUrl' | 'joinLimit' | 'joinCount'>;

const WITHHELD: JoinFields = { joinCode: null, joinUrl: null, joinLimit: null, joinCount: null };

/** Shows leagues as one caller may see them. Never call it inside the gate. */
@Injectable()
export class LeagueViews {
  constructor(
    private readonly database: Database,
    private readonly publicUrl: PublicUrl,
    private readonly ladder: Ladder,
    private readonly standings: LeagueStandings,
  ) {}

  async one(caller: Caller, league: LeagueEntity): Promise<LeagueView> {
    return (await this.all(caller, [league]))[0]!;
  }

  async all(caller: Caller, leagues: readonly LeagueEntity[]): Promise<LeagueView[]> {
    if (leagues.length === 0) return [];
    const ids = leagues.map(({ id }) => id);
    const pending = await this.ladder.pendingMatches(ids);
    const { memberCounts, entryCounts, finalStatuses, ownEntries } = await this.database.read(
      async (manager) => ({
        memberCounts: await countByLeague(manager, MemberEntity, { leagueId: In(ids) }),
        entryCounts: await countByLeague(manager, EntryEntity, {
          leagueId: In(ids),
          status: 'LIVE',
        }),
        finalStatuses: await statusesOfFinals(manager, leagues),
        ownEntries: await liveEntriesOf(manager, caller, ids),
      }),
    );
    const ownStandings = new Map<string, LeagueStandingView | undefined>();
    for (const leagueId of ownEntries.keys()) {
      const lines = await this.standings.lines(leagueId);
      ownStandings.set(
        leagueId,
        lines.find(({ user }) => user.id === caller.userId),
      );
    }

    return leagues.map((league) => {
      const { id, name, game, rules, metadata } = league;
      const { finalFormat, finalSize, finalMatchesPerPairing, finalId } = league;
      const ownEntry = ownEntries.get(id);
      return {
        ...{ id, name, game, status: statusOf(league), rules, playbook: playbookOf(league) },
        opensAt: dateOrNull(league.opensAt),
        closesAt: dateOrNull(league.closesAt),
        pendingMatches: pending.get(id) ?? 0,
        memberCount: memberCounts.get(id) ?? 0,
        entryCount: entryCounts.get(id) ?? 0,
        ...{ finalFormat, finalSize, finalMatchesPerPairing, finalId },
        finalStatus: finalStatuses.get(finalId) ?? null,
        ...(meets(caller, 'MANAGE') ? this.joinFields(league) : WITHHELD),
        ownEntry: ownEntry ? entryView(ownEntry, game) : null,
        ownStanding: ownStandings.get(id) ?? null,
        metadata,
        viewerUrl: this.publicUrl.of(`/leagues/${id}`),
        createdAt: new Date(league.createdAt),
        updatedAt: new Date(league.updatedAt),
      };
    });
  }

  private joinFields({ joinCode, joinLimit, joinCount }: LeagueEntity): JoinFields {
    const joinUrl = joinCode === null ? null : this.publicUrl.of(`/join/${joinCode}`);
    return { joinCode, joinUrl, joinLimit, joinCount };
  }
}

async function countByLeague(
  manager: EntityManager,
  table: new () => { leagueId: string },
  where: object,
): Promise<Map<string, number>> {
  const rows = await manager
    .createQueryBuilder(table, 'counted')
    .select('counted.leagueId', 'id')
    .addSelect('COUNT(*)', 'count')
    .where(where)
    .groupBy('counted.leagueId')
    .getRawMany<{ id: string; count: number | string }>();
  return new Map(rows.map(({ id, count }) => [id, Number(count)]));
}

async function statusesOfFinals(
  manager: EntityManager,
  leagues: readonly LeagueEntity[],
): Promise<Map<string | null, RunStatus>> {
  const ids = leagues.flatMap(({ finalId }) => finalId ?? []);
  if (ids.length === 0) return new Map();
  const finals = await manager.find(RunEntity, {
    select: { id: true, status: true, phase: true },
    where: { id: In(ids) },
  });
  return new Map(finals.map((final) => [final.id, shownStatus(final)]));
}

async function liveEntriesOf(
  manager: EntityManager,
  { userId }: Caller,
  leagueIds: string[],
): Promise<Map<string, EntryEntity>> {
  if (userId === null) return new Map();
  const where = { leagueId: In(leagueIds), status: 'LIVE', userId } as const;
  return new Map((await manager.findBy(EntryEntity, where)).map((one) => [one.leagueId, one]));
}
