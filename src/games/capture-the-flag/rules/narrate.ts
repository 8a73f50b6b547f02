import type { Names, Outcome } from '../../../engine/game.js';
import { opponentOf } from '../../../engine/side.js';
import type { FlagEvent } from './events.js';

export function narrate(event: FlagEvent, names: Names): string {
  const own = names.side(event.side);
  const enemy = names.side(opponentOf(event.side));
  // A turncoat goes by the side that it is on at the time.
  const ours = (id: string): string => names.of(id, event.side);
  const theirs = (id: string): string => names.of(id, opponentOf(event.side));
  switch (event.type) {
    case 'CAUGHT':
      return `${ours(event.catcher)} catches ${theirs(event.target)} for ${own}.`;
    case 'JAILED':
      return `${ours(event.target)} is locked in the jail of ${enemy}.`;
    case 'FREED':
      return `${ours(event.rescuer)} frees ${ours(event.target)} from the jail of ${enemy}.`;
    case 'FLAG_FOUND':
      return `${ours(event.player)} spots the flag of ${enemy}.`;
    case 'FLAG_TAKEN':
      return `${ours(event.player)} picks up the flag of ${enemy}!`;
    case 'FLAG_DROPPED':
      return `${ours(event.player)} drops the flag of ${enemy}.`;
    case 'FLAG_RETURNED':
      return `${ours(event.player)} loses the flag of ${enemy}, which goes back to its base.`;
    case 'FLAG_CAPTURED':
      return `${ours(event.player)} brings the flag of ${enemy} home!`;
    case 'TIRED':
      return `${ours(event.player)} is out of breath, and slows down.`;
    case 'CHANGED_TEAM':
      return `${theirs(event.player)} leaves ${enemy} and joins ${own}!`;
    case 'OUT_OF_BOUNDS':
      return `${ours(event.player)} runs out of bounds, and is stopped at the edge.`;
  }
}

export function announce({ winner, reason }: Outcome, names: Names): string {
  if (winner) return `Victory for ${names.side(winner)}, by capturing the flag.`;
  return reason === 'TIME_LIMIT'
    ? 'Time is up with no capture: a draw.'
    : 'Both flags are captured at once: a draw.';
}
