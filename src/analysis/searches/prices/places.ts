// What it takes for a class to have a place, and what makes one list of prices better than another.
import { clamp } from '../../../engine/geometry.js';

/** Against the equilibrium, where no team scores over a half. */
export const HOLDS_ITS_OWN = 0.45;
/** Of the budget. A team that spends less on a class has it only as a token. */
export const MIN_SPENDING = 0.15;
/** What a team must lose without a class, or it was only carrying it. */
export const MIN_CONTRIBUTION = 0.05;
/** Of the members of every team that holds its own. */
export const FLOOD = 0.75;

export const STANDINGS = ['PLACED', 'FLOODS', 'CARRIED', 'OUTCLASSED', 'NO_TEAM'] as const;
export type Standing = (typeof STANDINGS)[number];

/** Scores that are this far inside the line survive a second measurement. */
const SAFE_MARGIN = 0.035;
/** What is left of a class's credit where its score is not a real place. */
const FALSE_PLACE = 0.5;

/** The best team that spends enough on a class. */
export interface Showing {
  /** Of each class. */
  counts: readonly number[];
  score: number;
  scoreWithout: number;
}

/** A showing for each class, which is null if it has no team, and the counts of the mix's teams. */
export function standingsOf(
  showings: readonly (Showing | null)[],
  mix: readonly (readonly number[])[],
): Standing[] {
  const sound = showings.flatMap((one) => (one && one.score >= HOLDS_ITS_OWN ? [one.counts] : []));
  const floods = (ware: number): boolean =>
    [...mix, ...sound].every((counts) => counts[ware]! > FLOOD * sum(counts));
  return showings.map((showing, ware) => {
    if (!showing) return 'NO_TEAM';
    if (showing.score < HOLDS_ITS_OWN) return 'OUTCLASSED';
    if (isCarried(showing)) return 'CARRIED';
    return floods(ware) ? 'FLOODS' : 'PLACED';
  });
}

export function isCarried({ score, scoreWithout }: Omit<Showing, 'counts'>): boolean {
  return score - scoreWithout < MIN_CONTRIBUTION;
}

export function placesIn(standings: readonly Standing[]): number {
  return standings.filter((standing) => standing === 'PLACED').length;
}

/** From 0 to 1. A third grows with any score, to show the way; the rest comes only around the line. */
export function creditOf(score: number, standing: Standing): number {
  const safe = HOLDS_ITS_OWN + SAFE_MARGIN;
  const approach = Math.min(1, score / safe);
  const arrival = clamp(1 - (safe - score) / (2 * SAFE_MARGIN), 0, 1);
  const isFalse = standing === 'CARRIED' || standing === 'FLOODS';
  return ((isFalse ? FALSE_PLACE : 1) * (approach + 2 * arrival)) / 3;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}
