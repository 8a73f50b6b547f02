import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { StoredEntrant } from '../../../engine/entry/enter.js';
import { findGame } from '../../../games/registry.js';
import type { Caller } from '../../../platform/caller.js';
import { Database } from '../../../platform/database/database.js';
import { DomainError } from '../../../platform/errors/domain-error.js';
import { newSeed } from '../../../platform/seeds.js';
import { RunSteering } from '../../../runs/life-cycle/api/run-steering.js';
import type { RunPlan } from '../../../runs/life-cycle/model/run-kind.js';
import { hasEnded } from '../../../runs/life-cycle/model/run-status.js';
import { RunEntity } from '../../../runs/life-cycle/model/run.entity.js';
import { newRun } from '../../../runs/life-cycle/store/new-run.js';
import { RunChanges } from '../../../runs/life-cycle/store/run-changes.js';
import { RunPrograms } from '../../../runs/life-cycle/store/run-programs.js';
import { RunStore } from '../../../runs/life-cycle/store/run-store.js';
import type { TournamentPlan, TournamentRun } from '../../tournaments/plan-tournament.js';
import { standingViews } from '../../tournaments/present-tournament.js';
import { TOURNAMENT_NAMES } from '../../tournaments/tournament.shapes.js';
import { liveSnapshots } from '../model/entry-rows.js';
import { LeagueEvents } from '../model/league-events.js';
import { matchTermsOf } from '../model/league-rules.js';
import { LeagueStore } from '../model/league-store.js';
import { MemberEntity, type LeagueEntity } from '../model/league.entity.js';

/** A member's line on the settled ladder. */
interface Ranked {
  rank: number;
  userId: string;
}

/** The steps from a league's close to its end. Each is called inside `LeagueStore.change`. */
@Injectable()
export class Finals {
  constructor(
    private readonly database: Database,
    private readonly store: LeagueStore,
    private readonly events: LeagueEvents,
    private readonly runs: RunStore,
    private readonly changes: RunChanges,
    private readonly programs: RunPrograms,
    private readonly steering: RunSteering,
  ) {}

  /** Records and announces the close, if the deadline has come and that has not been done. */
  async closeIfDue(league: LeagueEntity): Promise<void> {
    const { status, closesAt } = league;
    if (status !== 'OPEN' || closesAt === null || closesAt > Date.now()) return;
    await this.store.update(league, { status: 'CLOSED' });
    await this.events.closed(league);
  }

  /** With fewer than two to play it, there is no final, and the ladder has the last word. */
  async start(
    manager: EntityManager,
    league: LeagueEntity,
    ladder: readonly Ranked[],
  ): Promise<void> {
    const { id: leagueId, workspaceId } = league;
    const userIds = ladder.slice(0, league.finalSize).map(({ userId }) => userId);
    if (userIds.length < 2) {
      const leaders = ladder.filter(({ rank }) => rank === 1);
      return this.complete(league, leaders.length === 1 ? leaders[0]!.userId : null);
    }
    const snapshots = await liveSnapshots(manager, leagueId, userIds);
    const seed = newSeed();
    const plan = await planFinal(
      league,
      userIds.map((userId) => snapshots.get(userId)!),
      seed,
    );
    const kind = TOURNAMENT_NAMES.noun;
    const metadata = { league: 'final' };
    const final = newRun({ workspaceId, leagueId, keyId: null, kind, seed, metadata }, plan);
    await this.runs.insert([final]);
    await this.programs.hold([final], new Map());
    await this.store.update(league, { finalId: final.run.id });
    this.changes.wakeWorkers();
  }

  async finishIfPlayed(manager: EntityManager, league: LeagueEntity): Promise<void> {
    const final = await this.finalOf(league);
    if (final?.status !== 'COMPLETED') return;
    const places = standingViews(final).map(({ entrant }) => entrant.userId!);
    for (const [place, userId] of places.entries()) {
      await manager.update(
        MemberEntity,
        { leagueId: league.id, userId },
        { finalPlace: place + 1 },
      );
    }
    // From here on only the entries hold the sources, which so go when their users do.
    await this.programs.release(final);
    await this.complete(league, places[0]!);
  }

  /** For a change to how the final is played. */
  async requireUnplayed(league: LeagueEntity): Promise<void> {
    const final = await this.finalOf(league);
    if (!final || final.status === 'FAILED' || final.status === 'CANCELLED') return;
    throw new DomainError(
      'WRONG_STATUS',
      `The final has begun. To play another, first cancel or delete the tournament ${final.id}, or reopen the league.`,
    );
  }

  /** The tournament stays, stopped if it was under way, but is no longer the league's final. */
  async setAside(caller: Caller, league: LeagueEntity, status: 'OPEN' | 'CLOSED'): Promise<void> {
    const final = league.finalId === null ? null : await this.changes.lock(league.finalId);
    if (final && !hasEnded(final)) await this.steering.cancel(caller, { id: final.id });
    await this.database.write((manager) =>
      manager.update(MemberEntity, { leagueId: league.id }, { finalPlace: null }),
    );
    await this.store.update(league, { status, finalId: null });
  }

  private async complete(league: LeagueEntity, winnerId: string | null): Promise<void> {
    await this.store.update(league, { status: 'COMPLETED' });
    await this.events.completed(league, winnerId);
  }

  private async finalOf({ finalId: id }: LeagueEntity): Promise<TournamentRun | null> {
    if (id === null) return null;
    const final = await this.database.read((manager) => manager.findOneBy(RunEntity, { id }));
    return final as TournamentRun | null;
  }
}

async function planFinal(
  league: LeagueEntity,
  entrants: StoredEntrant[],
  rootSeed: string,
): Promise<RunPlan<TournamentPlan>> {
  const { name, game, finalFormat: format, finalMatchesPerPairing: matchesPerPairing } = league;
  return {
    game,
    rulesVersion: findGame(game)!.rulesVersion,
    spec: {
      name,
      seeding: 'RATING',
      schedule: { format, size: entrants.length, matchesPerPairing, rootSeed, hidesSeeds: true },
      terms: await matchTermsOf(league, entrants[0]!),
      entrants: entrants.map((entrant, index) => ({ ...entrant, index })),
    },
    entrantIds: entrants.map(({ saved }) => saved.entry!.userId),
    names: [name],
    programs: entrants.flatMap(({ lineup }) => lineup.program ?? []),
  };
}
