// What custom abilities leave on a member.
import type { ChangeableStat } from './custom/design.js';
import type { Character } from './state.js';

interface StatChange {
  /** Negative for a weakening, and 0 for none. */
  change: number;
  turnsLeft: number;
}

export interface Status {
  stunTurns: number;
  /** From a stun until its next real action, so that no one is kept from acting for ever. */
  isStunProof: boolean;
  readonly changes: Readonly<Record<ChangeableStat, StatChange>>;
  /** How often it has used an ability that is not a plain attack. */
  aids: number;
  healingDone: number;
  damageAbsorbed: number;
  turnsLost: number;
}

export function freshStatus(): Status {
  return {
    stunTurns: 0,
    isStunProof: false,
    changes: { STRENGTH: { change: 0, turnsLeft: 0 }, INTELLIGENCE: { change: 0, turnsLeft: 0 } },
    aids: 0,
    healingDone: 0,
    damageAbsorbed: 0,
    turnsLost: 0,
  };
}

/** Shared by everyone in a battle without custom abilities, where nothing writes to it. */
export const NO_STATUS: Status = Object.freeze(freshStatus());

/** Replaces any earlier change of that stat. */
export function changeStat(
  member: Character,
  stat: ChangeableStat,
  change: number,
  turnsLeft: number,
): void {
  const current = member.status.changes[stat];
  current.change = change;
  current.turnsLeft = turnsLeft;
  if (stat === 'STRENGTH') member.strength = Math.max(0, member.ownStrength + change);
  else member.intelligence = Math.max(0, member.design.intelligence + change);
}

/** Death ends all but the totals. It has no shield, or it would have lost no health. */
export function clearStatus(member: Character): void {
  member.status.stunTurns = 0;
  member.status.isStunProof = false;
  changeStat(member, 'STRENGTH', 0, 0);
  changeStat(member, 'INTELLIGENCE', 0, 0);
}
