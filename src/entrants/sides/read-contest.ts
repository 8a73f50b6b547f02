import { inContest, type Contest } from '../../engine/entry/enter-side.js';
import { chosenGame, type PerGame } from '../../games/api-registry.js';
import type { SavedLookup } from '../../platform/database/saved-lookup.js';

/** Reads an input's `game`: settles its rules, and hands the rest over, with faults under its path. */
export function readContest<Value extends { rules?: object }, Result>(
  input: PerGame<Value>,
  lookup: SavedLookup,
  read: (contest: Contest, value: Value) => Promise<Result>,
): Promise<Result> {
  const { game, value } = chosenGame(input);
  return inContest(game, value.rules, lookup, (contest) => read(contest, value));
}
