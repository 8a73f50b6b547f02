import type { Build, Trait } from '../../engine/build-space.js';
import { mergeSamples, noSamples, type Samples } from '../../engine/statistics/estimate.js';
import type { Inquiry } from '../studies/study.js';
import {
  mergePrices,
  type Appraising,
  type PriceTally,
  type Scouting,
} from './prices/price-tally.js';
import type { Player } from './search-spec.js';

/** Builds to choose from by chance. The shares add up to 1. */
export type Mix = { build: Build; share: number }[];

/** Several builds take turns against the field, one rival or a mix. Fills `points`. */
export interface Heat {
  kind: 'heat';
  seed: string;
  builds: Build[];
  rival: Build | Mix | null;
  /** Whether they meet the field's members in turn, and not by chance. */
  inTurn: boolean;
  /** Whether they all get the same seeds and opponents. */
  alike: boolean;
}

/** One build against the field. Fills `score`. */
export interface Scoring {
  kind: 'scoring';
  seed: string;
  build: Build;
  inTurn: boolean;
}

/** Fills `score`, which is the first player's, and `firstWins`. */
export interface Pairing {
  kind: 'pairing';
  seed: string;
  players: [Player, Player];
  /** Whether a trial is one match, with the sides alternating, and not a seed from both sides. */
  single: boolean;
}

/** Builds drawn by chance, against the field or a mix. Fills `score` and `traits`. */
export interface Survey {
  kind: 'survey';
  seed: string;
  rival?: Mix;
}

export type SearchTask = Heat | Scoring | Pairing | Survey | Appraising | Scouting;

export interface SearchTally {
  score: Samples;
  /** By place in the heat. */
  points: Record<number, number>;
  /** By `traitKey`. */
  traits: Record<string, Samples>;
  /** For each player, the lowest number of a match that it won: twice the trial's, plus one if swapped. */
  firstWins: Record<number, number>;
  prices?: PriceTally;
}

export type Step<Result> = Inquiry<SearchTask, SearchTally, Result>;

export function emptyTally(): SearchTally {
  return { score: noSamples(), points: {}, traits: {}, firstWins: {} };
}

export function merge(into: SearchTally, other: SearchTally): void {
  mergeSamples(into.score, other.score);
  for (const [place, points] of Object.entries(other.points))
    addPoints(into, Number(place), points);
  for (const [key, samples] of Object.entries(other.traits)) {
    mergeSamples((into.traits[key] ??= noSamples()), samples);
  }
  for (const [player, match] of Object.entries(other.firstWins))
    noteWin(into, Number(player), match);
  if (other.prices) mergePrices(into, other.prices);
}

export function addPoints({ points }: SearchTally, place: number, added: number): void {
  points[place] = (points[place] ?? 0) + added;
}

export function noteWin({ firstWins }: SearchTally, player: number, match: number): void {
  firstWins[player] = Math.min(match, firstWins[player] ?? match);
}

export function traitKey({ parameter, value, name }: Trait): string {
  return JSON.stringify([parameter, value, name]);
}

export function traitOfKey(key: string): Trait {
  const [parameter, value, name] = JSON.parse(key) as [string, string | number, string];
  return { parameter, value, name };
}
