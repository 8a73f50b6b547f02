import type { Contest } from '../engine/entry/enter.js';
import type { SavedLookup } from '../engine/entry/saved.js';
import type { Game } from '../engine/game.js';
import { joinPath } from '../engine/input/fault.js';
import { within } from '../engine/input/invalid-input.js';
import * as registered from './all.js';

const { rpg, ...others } = registered;

/** In the order of every list of games: the RPG, and then the others by name. */
export const GAMES: readonly Game[] = [rpg, ...Object.values(others)];

export const GAME_IDS: readonly string[] = GAMES.map(({ id }) => id);

/** An object with a field for each game, of which one is set. */
export type PerGame<Value> = Partial<Record<string, Value>>;

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}

/** The one game that a checked input names, and what it gives for it. */
export function chosenGame<Value>(input: PerGame<Value>): { game: Game; value: Value } {
  const [id, value] = Object.entries(input)[0]!;
  return { game: findGame(id)!, value: value! };
}

/** Reads an input's `game`: settles its rules, and hands the rest over, with faults under its path. */
export function readContest<Value extends { rules?: object }, Result>(
  input: PerGame<Value>,
  lookup: SavedLookup,
  read: (contest: Contest, value: Value) => Promise<Result>,
): Promise<Result> {
  const { game, value } = chosenGame(input);
  return within(joinPath('game', game.id), async () => {
    const terms = await within('rules', () => game.recruiter.terms(value.rules ?? {}, lookup));
    return read({ game, terms, lookup }, value);
  });
}
