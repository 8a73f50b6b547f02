import { idsOf, toStore, type Contest, type StoredEntrant } from '../../engine/entry/enter.js';
import type { SavedLookup } from '../../engine/entry/saved.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import { deriveSeed, SeededRandom, shuffle } from '../../engine/random.js';
import { readContest } from '../../games/registry.js';
import { hasRatedPair, termsOf, type MatchTerms } from '../../matches/playing/stakes.js';
import { rootSeedOf } from '../../platform/seeds.js';
import type { RunPlan } from '../../runs/life-cycle/model/run-kind.js';
import type { RunEntity } from '../../runs/life-cycle/model/run.entity.js';
import type { Ratings } from '../ratings/ratings.js';
import { enterField } from './enter-field.js';
import type { Tallies } from './rules/pairing.js';
import { matchCount, type Schedule } from './rules/schedule.js';
import {
  DEFAULT_MATCHES_PER_PAIRING,
  MAX_MATCHES,
  type Seeding,
  type TournamentInput,
} from './tournament.shapes.js';

type Seeded = StoredEntrant & { index: number };

/** What a tournament stores at submission. */
export interface TournamentPlan {
  name: string | null;
  seeding: Seeding;
  schedule: Schedule;
  terms: MatchTerms;
  /** The top seed first. */
  entrants: Seeded[];
}

/** All that a tournament adds as it goes. Pairings and standings are worked out from it. */
export interface TournamentOutput {
  completedRounds: number;
  tallies: Tallies;
}

export type TournamentRun = RunEntity<TournamentPlan, TournamentOutput>;

export const UNPLAYED: TournamentOutput = { completedRounds: 0, tallies: {} };

export async function planTournament(
  input: TournamentInput,
  seed: string,
  lookup: SavedLookup,
  ratings: Ratings,
): Promise<RunPlan<TournamentPlan>> {
  const { name = null, format, seeding = 'AS_GIVEN' } = input;
  const { matchesPerPairing = DEFAULT_MATCHES_PER_PAIRING } = input;
  const plan = await readContest(input.game, lookup, async (contest, field) => {
    const { id: game, rulesVersion, recruiter } = contest.game;
    const entrants = await enterField(contest, field.entrants, seed);
    const given = entrants.map((entrant, index) => ({
      ...toStore(entrant, `Entrant ${index + 1}`),
      index,
    }));
    const lineups = { home: entrants[0]!.lineup, away: entrants[1]!.lineup };
    const settled = recruiter.settle(lineups, contest.terms);
    const terms = {
      ...termsOf(contest, settled, input.seed !== undefined),
      givenRules: field.rules,
    };
    terms.mayBeRated &&= hasRatedPair(recruiter, given);
    const schedule = { format, size: given.length, matchesPerPairing, rootSeed: rootSeedOf(seed) };
    return {
      game,
      rulesVersion,
      spec: {
        name,
        seeding,
        schedule,
        terms,
        entrants: await seeded(given, seeding, seed, contest, ratings),
      },
      entrantIds: given.flatMap(({ saved }) => idsOf(saved)),
      names: name === null ? [] : [name],
      programs: given.flatMap(({ lineup }) => lineup.program ?? []),
    };
  });
  refuseTooManyMatches(plan.spec.schedule);
  return plan;
}

async function seeded(
  entrants: Seeded[],
  seeding: Seeding,
  seed: string,
  contest: Contest,
  ratings: Ratings,
): Promise<Seeded[]> {
  if (seeding === 'AS_GIVEN') return entrants;
  if (seeding === 'RANDOM') {
    return shuffle(new SeededRandom(deriveSeed(seed, 'seeding')), [...entrants]);
  }
  const ids = entrants.flatMap(({ saved }) => saved.id ?? []);
  const ratingOf = await ratings.among(contest, ids);
  return [...entrants].sort((a, b) => ratingOf(b.saved.id) - ratingOf(a.saved.id));
}

function refuseTooManyMatches(schedule: Schedule): void {
  const matches = matchCount(schedule);
  if (matches <= MAX_MATCHES) return;
  const most = Math.floor(MAX_MATCHES / (matches / schedule.matchesPerPairing));
  throw InvalidInput.at(
    'matchesPerPairing',
    `This makes ${matches} matches, and a tournament may have ${MAX_MATCHES}. ` +
      `With ${schedule.size} entrants, it can be at most ${most}.`,
  );
}
