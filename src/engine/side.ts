import { defineEnum } from './input/fields.js';

export const SIDES = ['HOME', 'AWAY'] as const;
export type Side = (typeof SIDES)[number];

export const SIDE = defineEnum<Side>('Side', 'One of the two sides of a match.', {
  HOME: 'The side given as `home`.',
  AWAY: 'The side given as `away`.',
});

/** The property under which inputs, configs and statistics hold a side. */
export type SideKey = 'home' | 'away';

export function opponentOf(side: Side): Side {
  return side === 'HOME' ? 'AWAY' : 'HOME';
}

export function sideKey(side: Side): SideKey {
  return side === 'HOME' ? 'home' : 'away';
}

// Every frame asks again, and a string that is the same object compares and looks up at once.
const HOME_IDS: string[] = [];
const AWAY_IDS: string[] = [];

/** The id that events and frames use for the entrant at a place in a side's roster. */
export function entrantId(side: Side, rosterIndex: number): string {
  const ids = side === 'HOME' ? HOME_IDS : AWAY_IDS;
  return (ids[rosterIndex] ??= `${sideKey(side)}-${rosterIndex}`);
}
