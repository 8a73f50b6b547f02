import { pick, type Random } from '../../../engine/random.js';
import type { CharacterClass, ClassDesign } from './classes.js';
import { MAX_TEAM_SIZE, type Row } from './config.js';
import { heedsRows } from './custom/design.js';
import { MAX_GOLD } from './gold.js';

const UNSPENDABLE = MAX_TEAM_SIZE + 1;

/**
 * A team that spends all the gold or, without `exactGold`, as much of it as any team can.
 * Null if the pool makes no such team.
 */
export function drawRandomTeam(
  pool: readonly CharacterClass[],
  gold: number,
  exactGold: boolean,
  random: Random,
): CharacterClass[] | null {
  if (pool.length === 0) return null;
  // Counting in the largest coin that pays for every class keeps the table small.
  const coin = pool.reduce((divisor, { cost }) => greatestCommonDivisor(divisor, cost), 0);
  const budget = Math.floor(Math.min(gold, MAX_GOLD) / coin);
  const fewest = fewestMembersBySum(
    pool.map(({ cost }) => cost / coin),
    budget,
  );
  let left = fewest.findLastIndex((members) => members < UNSPENDABLE);
  if (left === 0 || (exactGold && left * coin !== gold)) return null;

  const team: CharacterClass[] = [];
  while (left > 0) {
    const places = MAX_TEAM_SIZE - team.length;
    const candidates = pool.filter(
      ({ cost }) => cost / coin <= left && fewest[left - cost / coin]! < places,
    );
    const recruit = pick(random, candidates);
    team.push(recruit);
    left -= recruit.cost / coin;
  }
  return team;
}

/** Melee goes where it can act, archers behind it, and everyone else out of its reach. */
export function defaultRow(design: Pick<ClassDesign, 'abilities' | 'customAbilities'>): Row {
  if (heedsRows(design)) return 'FRONT';
  return design.abilities.includes('SHOOT') ? 'MIDDLE' : 'BACK';
}

/** For each sum up to the budget, the size of the smallest team that costs exactly that. */
function fewestMembersBySum(prices: readonly number[], budget: number): Uint8Array {
  const fewest = new Uint8Array(budget + 1).fill(UNSPENDABLE, 1);
  for (const price of new Set(prices)) {
    for (let sum = price; sum <= budget; sum++) {
      const members = fewest[sum - price]! + 1;
      if (members < fewest[sum]!) fewest[sum] = members;
    }
  }
  return fewest;
}

export function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
