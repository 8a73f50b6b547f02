import { UNDECIDED, verdictBy, type Meeting, type Tallies } from './pairing.js';

/** Everyone meets everyone, at most once in a round. In an odd field each sits one round out. */
export function roundRobin(size: number, tallies: Tallies): Meeting[] {
  // The circle method: one seat stays put, and the others turn round it.
  const turning = size % 2 === 0 ? size - 1 : size;
  const pairings: Meeting[] = [];
  for (let turn = 0; turn < turning; turn++) {
    for (let step = size === turning ? 1 : 0; step < turning / 2; step++) {
      const one = (turn + step) % turning;
      const other = step === 0 ? turning : (turn - step + turning) % turning;
      const sides = inFairOrder(one, other);
      const number = pairings.length + 1;
      const tally = tallies[number] ?? null;
      const verdict = tally && verdictBy('WINS', tally[0] - tally[1], sides);
      pairings.push({ number, round: turn + 1, ...sides, tally, ...(verdict ?? UNDECIDED) });
    }
  }
  return pairings;
}

/** Makes each entrant first in half of its pairings, or as near as their number allows. */
function inFairOrder(one: number, other: number): Pick<Meeting, 'first' | 'second'> {
  const low = Math.min(one, other);
  const high = Math.max(one, other);
  return (low + high) % 2 === 1 ? { first: low, second: high } : { first: high, second: low };
}
