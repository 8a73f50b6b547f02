import type { Emit } from '../../../engine/game.js';
import { roundTo } from '../../../engine/geometry.js';
import type { Side } from '../../../engine/side.js';

/** `side` is the team, at that moment, of the first player that an event names. */
interface Deed {
  player: string;
  side: Side;
}

interface Place {
  x: number;
  y: number;
}

export type FlagEvent =
  | ({ type: 'CAUGHT'; catcher: string; target: string; side: Side } & Place)
  | { type: 'JAILED'; target: string; side: Side }
  | { type: 'FREED'; rescuer: string; target: string; side: Side }
  | ({ type: 'FLAG_FOUND' } & Deed)
  | ({ type: 'FLAG_TAKEN' } & Deed)
  | ({ type: 'FLAG_DROPPED' } & Deed & Place)
  | ({ type: 'FLAG_RETURNED' } & Deed)
  | ({ type: 'FLAG_CAPTURED' } & Deed)
  | ({ type: 'TIRED' } & Deed)
  | ({ type: 'CHANGED_TEAM' } & Deed)
  | ({ type: 'OUT_OF_BOUNDS' } & Deed & Place);

export type Report = Emit<FlagEvent> | undefined;

export function deedOf({ id, side }: { id: string; side: Side }): Deed {
  return { player: id, side };
}

/** A place as logs hold it. */
export function placeOf({ x, y }: Place): Place {
  return { x: roundTo(x, 10), y: roundTo(y, 10) };
}
