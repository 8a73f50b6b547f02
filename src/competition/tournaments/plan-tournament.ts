import { contenderOf, type Contender } from '../../engine/entry/enter-match-up.js';
import { hasDefaultRules, type Contest } from '../../engine/entry/enter-side.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import { deriveSeed, SeededRandom, shuffle } from '../../engine/random.js';
import { readContest } from '../../entrants/sides/read-contest.js';
import { idsOf, type MatchTerms } from '../../matches/playing/plan-match.js';
import type { SavedLookup } from '../../platform/database/saved-lookup.js';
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

type Entrant = Contender & { index: number };

/** What a tournament stores at submission. */
export interface TournamentPlan {
  name: string | null;
  seeding: Seeding;
  schedule: Schedule;
  terms: MatchTerms;
  /** The top seed first. */
  entrants: Entrant[];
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
    const { engine, recruiter } = contest.game;
    const entries = await enterField(contest, field.entrants, seed);
    const given = entries.map((entry, index) => ({
      ...contenderOf(entry, `Entrant ${index + 1}`),
      index,
    }));
    const terms = {
      ...recruiter.settle({ home: entries[0]!.squad, away: entries[1]!.squad }, contest.terms),
      mayBeRated: input.seed === undefined && (await hasDefaultRules(contest)),
    };
    const schedule = { format, size: given.length, matchesPerPairing, rootSeed: rootSeedOf(seed) };
    const entrants = await seeded(given, seeding, seed, contest, ratings);
    return {
      game: engine.id,
      rulesVersion: engine.rulesVersion,
      spec: { name, seeding, schedule, terms, entrants },
      entrantIds: given.flatMap(({ saved }) => idsOf(saved)),
    };
  });
  refuseTooManyMatches(plan.spec.schedule);
  return plan;
}

async function seeded(
  entrants: Entrant[],
  seeding: Seeding,
  seed: string,
  contest: Contest,
  ratings: Ratings,
): Promise<Entrant[]> {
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
