import type { Game } from '../game.js';
import { integer, json, oneOf } from '../input/fields.js';
import { SIDE } from '../side.js';
import type { Protocol } from './sandbox.js';

/** What the sight of every game begins with. */
export const COMMON_SIGHT = {
  tick: integer('The tick that is being decided, from 1.'),
  side: oneOf('The side that the program plays.', SIDE),
  rules: json("The match's rules, with their defaults."),
};

const protocols = new WeakMap<Game, Protocol>();

/** For a game that has a seam. */
export function protocolOf(game: Game): Protocol {
  let protocol = protocols.get(game);
  if (!protocol) {
    const { sight, fixed, order } = game.seam!;
    protocol = {
      sight: { ...COMMON_SIGHT, ...sight },
      fixed: ['side', 'rules', ...fixed],
      order,
      isPerPlayer: game.seam!.players !== undefined,
    };
    protocols.set(game, protocol);
  }
  return protocol;
}
