// The shapes that have a field for each game.
import type { MatchUp } from '../engine/entry/enter.js';
import type { Game } from '../engine/game.js';
import {
  inputShape,
  json,
  MAX_METADATA_BYTES,
  object,
  text,
  type Field,
  type Given,
  type NamedShape,
} from '../engine/input/fields.js';
import { pascalCase } from '../engine/input/spelling.js';
import { GAMES } from './registry.js';

const MAX_SEED_LENGTH = 256;

/** `prefix` is the game's id as the names of its types begin, such as "Rpg". */
type ShapeOf = (game: Game, prefix: string) => NamedShape | undefined;

/** A field for each game for which `shapeOf` has a shape. */
export function perGame<Value = object>(shapeOf: ShapeOf): Record<string, Field<Value>> {
  const fields = GAMES.flatMap((game) => {
    const shape = shapeOf(game, pascalCase(game.id));
    return shape
      ? [[game.id, object(`For ${game.title}.`, shape, { optional: true })] as const]
      : [];
  });
  return Object.fromEntries(fields) as Record<string, Field<Value>>;
}

/** An input that names exactly one game. */
export function oneGameInput<Value = object>(
  name: string,
  description: string,
  shapeOf: ShapeOf,
): NamedShape<Record<string, Field<Value>>> {
  return { ...inputShape(name, description, perGame<Value>(shapeOf)), isOneOf: true };
}

export function rulesField({ shapes }: Game): Field {
  return object('The rules that differ from the defaults.', shapes.rules, { optional: true });
}

/** What the input of every kind of run has. */
export const RUN_FIELDS = {
  seed: text('Any text. Left out, one is made and returned.', {
    optional: true,
    max: MAX_SEED_LENGTH,
  }),
  metadata: json('Your own data, returned with the run. Lists filter by its top-level scalars.', {
    optional: true,
    max: MAX_METADATA_BYTES,
  }),
};

export const MATCH_GAME_INPUT = oneGameInput<MatchUp>(
  'MatchGameInput',
  'The game to play, with its sides and rules.',
  (game, prefix) =>
    inputShape(`${prefix}MatchInput`, `Two sides and the rules, for ${game.title}.`, {
      home: object('The HOME side.', game.shapes.side),
      away: object('The AWAY side.', game.shapes.side),
      rules: rulesField(game),
    }),
);

export const MATCH_INPUT = inputShape('MatchInput', 'A match to play.', {
  ...RUN_FIELDS,
  game: object('The game, its sides and its rules.', MATCH_GAME_INPUT),
});

export type MatchInput = Given<typeof MATCH_INPUT.fields>;
