import type { Fault } from '../../../engine/input/fault.js';
import type { ClassStats } from './classes.js';

export const MAX_GOLD = 100_000;
/** The budget of two random teams, where the rules name none. */
export const DEFAULT_GOLD = 200;

export interface GoldTerms {
  gold?: number;
  exactGold: boolean;
  /** Null for a random side. */
  homeCost: number | null;
  awayCost: number | null;
}

export interface GoldSettlement {
  /** The budget of each side. Null means no cap, and never goes with a random side. */
  gold: number | null;
  faults: Fault[];
}

export function teamCost(members: readonly { class: Pick<ClassStats, 'cost'> }[]): number {
  return members.reduce((sum, member) => sum + member.class.cost, 0);
}

export function settleGold({ gold, exactGold, homeCost, awayCost }: GoldTerms): GoldSettlement {
  if (gold !== undefined) {
    const faults = [
      ...checkSpending('home', homeCost, gold, exactGold),
      ...checkSpending('away', awayCost, gold, exactGold),
    ];
    return { gold, faults };
  }
  if (homeCost === null || awayCost === null) {
    const cost = homeCost ?? awayCost ?? DEFAULT_GOLD;
    return { gold: cost, faults: exactGold ? checkMatchable(cost) : [] };
  }
  if (!exactGold) return { gold: null, faults: [] };
  return { gold: homeCost, faults: checkEqual(homeCost, awayCost) };
}

/** Whether one team keeps to a given budget. A null cost is a random team's, which always does. */
export function checkSpending(
  path: string,
  cost: number | null,
  gold: number,
  exactGold: boolean,
): Fault[] {
  if (cost === null || cost === gold || (cost < gold && !exactGold)) return [];
  const message =
    cost > gold
      ? `The team costs ${cost} gold, but rules.gold is ${gold}. ` +
        `Spend ${cost - gold} less, or raise rules.gold.`
      : `The team costs ${cost} gold, but must spend exactly ${gold}. ` +
        `Spend ${gold - cost} more, or set rules.exactGold to false.`;
  return [{ path, message }];
}

function checkEqual(homeCost: number, awayCost: number): Fault[] {
  if (homeCost === awayCost) return [];
  const message =
    `The home team costs ${homeCost} gold and the away team ${awayCost}. ` +
    'Make them cost the same, or set rules.exactGold to false.';
  return [{ path: 'away', message }];
}

function checkMatchable(cost: number): Fault[] {
  if (cost <= MAX_GOLD) return [];
  const message =
    `The given team costs ${cost} gold, but a random team can spend at most ${MAX_GOLD}. ` +
    'Give a cheaper team, or set rules.exactGold to false.';
  return [{ path: 'rules.gold', message }];
}
