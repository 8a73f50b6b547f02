// Whom an entry meets. None of it grows with the league: it goes by a running guess at each rating.
import type { Random } from '../../engine/random.js';
import { AVERAGE_RATING, POINTS_PER_LOG_ODDS, PRIOR_DEVIATION } from '../ratings/bradley-terry.js';

/** In a league of up to this many entries, such as a class, everyone meets everyone. */
export const MAX_ROUND_ROBIN_SIZE = 40;
/** In a larger one, a new entry meets this many, a phase at a time. */
export const PLACEMENT_OPPONENTS = 24;
export const OPPONENTS_PER_PHASE = 6;
/** An entry that is left with fewer, because its opponents were replaced, plays one more phase. */
export const MIN_MEETINGS = 12;
/** An entry with this many is passed over, which bounds the work of replacing it. */
export const MAX_MEETINGS = 96;
/** Those on each side of a rating among whom one is chosen. */
export const NEIGHBOURS = 3;

/** A rating that is moved by each result in turn. Standings never show it: they fit all at once. */
export interface Guess {
  rating: number;
  deviation: number;
}

export interface Candidate extends Guess {
  id: string;
}

export const FIRST_GUESS: Guess = { rating: AVERAGE_RATING, deviation: PRIOR_DEVIATION };

/** Finds the `NEIGHBOURS` on each side of a rating, among those who may be met and are not `chosen`. */
export type Neighbours = (rating: number, chosen: readonly string[]) => Promise<Candidate[]>;

/**
 * A match tells most when it is even. So the opponents are spread over the ratings that the entry
 * may well have, a range that narrows from phase to phase.
 */
export async function chooseOpponents(
  entry: Guess,
  count: number,
  neighboursOf: Neighbours,
  random: Random,
): Promise<string[]> {
  const chosen: string[] = [];
  for (let place = 0; place < count; place++) {
    const share = (place + random.fraction()) / count;
    const rating = entry.rating + (2 * share - 1) * entry.deviation;
    const [best] = (await neighboursOf(rating, chosen)).sort(
      (a, b) => forecast(rating, b).information - forecast(rating, a).information,
    );
    if (best) chosen.push(best.id);
  }
  return chosen;
}

/** One step of Glicko. `points` is 1 for a win and a half for a draw. */
export function guessAfter(own: Guess, opponent: Guess, points: number): Guess {
  const { slope, expected, information } = forecast(own.rating, opponent);
  const variance = 1 / (1 / own.deviation ** 2 + information);
  return {
    rating: own.rating + variance * slope * (points - expected),
    deviation: Math.sqrt(variance),
  };
}

/** The less is known of an opponent, the flatter the odds, and the less a result tells. */
function forecast(
  rating: number,
  opponent: Guess,
): Record<'slope' | 'expected' | 'information', number> {
  const doubt = (3 * (opponent.deviation / Math.PI) ** 2) / POINTS_PER_LOG_ODDS ** 2;
  const slope = 1 / (POINTS_PER_LOG_ODDS * Math.sqrt(1 + doubt));
  const expected = 1 / (1 + Math.exp(slope * (opponent.rating - rating)));
  return { slope, expected, information: slope ** 2 * expected * (1 - expected) };
}
