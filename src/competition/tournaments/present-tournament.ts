import { DEFAULT_PLAYBOOK } from '../../engine/playbooks.js';
import type { RunView } from '../../runs/life-cycle/model/run.shapes.js';
import type {
  BracketRoundView,
  PairingSideView,
  PairingStatus,
  PairingView,
  TournamentEntrantView,
} from './pairing.shapes.js';
import { UNPLAYED, type TournamentPlan, type TournamentRun } from './plan-tournament.js';
import type { Pairing } from './rules/pairing.js';
import { matchCount, pairingsOf, roundCount } from './rules/schedule.js';
import { standingsOf } from './rules/standings.js';
import type { StandingView, TournamentView } from './tournament.shapes.js';

export function tournamentView(run: TournamentRun, common: RunView): TournamentView {
  const { name, seeding, schedule, terms, entrants } = run.spec;
  const standings = standingViews(run);
  const savedCount = entrants.filter(({ saved }) => saved.id !== null).length;
  return {
    ...common,
    ...(schedule.hidesSeeds && run.status !== 'COMPLETED' && { seed: '' }),
    name,
    format: schedule.format,
    seeding,
    matchesPerPairing: schedule.matchesPerPairing,
    totalMatches: matchCount(schedule),
    totalRounds: roundCount(schedule),
    completedRounds: (run.output ?? UNPLAYED).completedRounds,
    rated: terms.mayBeRated && savedCount > 1,
    entrants: entrantViews(run.spec).sort((a, b) => a.index - b.index),
    standings,
    bracket: schedule.format === 'SINGLE_ELIMINATION' ? bracketOf(run) : null,
    result: run.status === 'COMPLETED' ? { winner: standings[0]!.entrant, standings } : null,
  };
}

export function standingViews({ spec, output }: TournamentRun): StandingView[] {
  const entrants = entrantViews(spec);
  return standingsOf(spec.schedule, (output ?? UNPLAYED).tallies).map((standing, place) => ({
    rank: place + 1,
    ...standing,
    entrant: entrants[standing.entrant]!,
  }));
}

export function pairingViews({ spec, output, phase }: TournamentRun): PairingView[] {
  const entrants = entrantViews(spec);
  const side = (entrant: number | null, wins: number, score: number): PairingSideView | null =>
    entrant === null ? null : { entrant: entrants[entrant]!, wins, score };
  return pairingsOf(spec.schedule, (output ?? UNPLAYED).tallies).map((pairing) => {
    const { number, round, first, second, tally, winner, decidedBy } = pairing;
    const [firstWins, secondWins, draws, firstScore, secondScore] = tally ?? [0, 0, 0, 0, 0];
    return {
      number,
      round,
      status: statusOf(pairing, phase),
      first: side(first, firstWins, firstScore),
      second: side(second, secondWins, secondScore),
      draws,
      winner: winner === null ? null : entrants[winner]!,
      decidedBy,
    };
  });
}

function bracketOf(run: TournamentRun): BracketRoundView[] {
  const pairings = pairingViews(run);
  return Array.from({ length: roundCount(run.spec.schedule) }, (_, index) => ({
    round: index + 1,
    pairings: pairings.filter(({ round }) => round === index + 1),
  }));
}

function statusOf({ round, tally, decidedBy }: Pairing, startedRounds: number): PairingStatus {
  if (tally !== null || decidedBy !== null) return 'COMPLETED';
  return round <= startedRounds ? 'STARTED' : 'PENDING';
}

function entrantViews({ entrants }: TournamentPlan): TournamentEntrantView[] {
  return entrants.map(
    (
      { index, saved: { id, entry }, lineup: { name, color, playbook, program = null } },
      place,
    ) => ({
      index,
      seeding: place + 1,
      id,
      name,
      color,
      playbook: playbook ?? DEFAULT_PLAYBOOK,
      program,
      userId: entry?.userId ?? null,
    }),
  );
}
