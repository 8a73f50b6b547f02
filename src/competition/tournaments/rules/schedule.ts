import { createHash } from 'node:crypto';
import { chance, deriveSeed, SeededRandom } from '../../../engine/random.js';
import type { Side } from '../../../engine/side.js';
import { elimination } from './elimination.js';
import {
  isMeeting,
  type Format,
  type Meeting,
  type Pairing,
  type Tallies,
  type Tally,
} from './pairing.js';
import { roundRobin } from './round-robin.js';

/** With the tallies so far, this decides all that is played next. */
export interface Schedule {
  format: Format;
  size: number;
  matchesPerPairing: number;
  rootSeed: string;
  /** Set where those who watch must not work out, from one match's seed, the seeds of the rest. */
  hidesSeeds?: true;
}

/** One match of a pairing. */
export interface Fixture {
  pairing: Meeting;
  home: number;
  away: number;
  seed: string;
}

export interface Outcome {
  winner: Side | null;
  homeScore: number;
  awayScore: number;
}

export function pairingsOf({ format, size }: Schedule, tallies: Tallies): Pairing[] {
  return format === 'ROUND_ROBIN' ? roundRobin(size, tallies) : elimination(size, tallies);
}

export function matchCount({ format, size, matchesPerPairing }: Schedule): number {
  return matchesPerPairing * (format === 'ROUND_ROBIN' ? (size * (size - 1)) / 2 : size - 1);
}

export function roundCount({ format, size }: Schedule): number {
  return format === 'ROUND_ROBIN' ? size - 1 + (size % 2) : 32 - Math.clz32(size - 1);
}

/** The matches of a round, given the tallies of the rounds before it. None after the last. */
export function fixturesOf(schedule: Schedule, tallies: Tallies, round: number): Fixture[] {
  const pairings = pairingsOf(schedule, tallies).filter((pairing) => pairing.round === round);
  return pairings.filter(isMeeting).flatMap((pairing) => {
    const { number, first, second } = pairing;
    const seed = deriveSeed(schedule.rootSeed, number);
    // Whoever opens at home has the odd match there. A round robin's order already shares that out.
    const firstOpens = schedule.format === 'ROUND_ROBIN' || chance(new SeededRandom(seed), 0.5);
    return Array.from({ length: schedule.matchesPerPairing }, (_, index) => {
      const [home, away] = firstOpens === (index % 2 === 0) ? [first, second] : [second, first];
      const own = deriveSeed(seed, index + 1);
      return { pairing, home, away, seed: schedule.hidesSeeds ? digestOf(own) : own };
    });
  });
}

function digestOf(seed: string): string {
  return createHash('sha256').update(seed).digest('hex').slice(0, 32);
}

/** Sums the outcomes by pairing. Each is found by its fixture's seed, which no other shares. */
export function tallyUp(
  fixtures: readonly Fixture[],
  outcomes: ReadonlyMap<string, Outcome>,
): Tallies {
  const tallies: Tallies = {};
  for (const { pairing, home, seed } of fixtures) {
    const { winner, homeScore, awayScore } = outcomes.get(seed)!;
    const tally: Tally = (tallies[pairing.number] ??= [0, 0, 0, 0, 0]);
    const isFirstHome = home === pairing.first;
    if (winner === null) tally[2]++;
    else tally[(winner === 'HOME') === isFirstHome ? 0 : 1]++;
    tally[3] += isFirstHome ? homeScore : awayScore;
    tally[4] += isFirstHome ? awayScore : homeScore;
  }
  return tallies;
}
