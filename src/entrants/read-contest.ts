import { joinPath } from '../engine/fault.js';
import { chosenGame, type PerGame } from '../games/api-registry.js';
import { within } from '../platform/errors/invalid-input.js';
import type { SavedLookup } from '../saved/saved-lookup.js';
import type { Contest } from './enter-side.js';

/** Reads an input's `game`: settles its rules, and hands the rest over, with faults under its path. */
export function readContest<Value extends { rules?: object }, Result>(
  input: PerGame<Value>,
  lookup: SavedLookup,
  read: (contest: Contest, value: Value) => Promise<Result>,
): Promise<Result> {
  const { game, value } = chosenGame(input);
  return within(joinPath('game', game.engine.id), async () => {
    const terms = await within('rules', () => game.recruiter.terms(value.rules ?? {}, lookup));
    return read({ game, terms, lookup }, value);
  });
}
