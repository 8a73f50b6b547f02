import type { Blow, Deed } from './events.js';
import { idOf, type Character, type Turn } from './state.js';

export function deed(turn: Turn): Deed {
  return { actor: idOf(turn.actor), inspired: turn.power > 1 };
}

/** A blow that is about to land: it is reported first, so that a death follows its cause. */
export function blow(source: Character, target: Character, damage: number): Blow {
  const health = Math.max(0, target.health - damage);
  return { actor: idOf(source), target: idOf(target), damage, health };
}
