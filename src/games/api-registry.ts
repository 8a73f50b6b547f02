import type { Type } from '@nestjs/common';
import { ObjectField } from '../platform/shapes/fields.js';
import { defineShape, pascalCase } from '../platform/shapes/shape.js';
import { battleBotsApi } from './battle-bots/battle-bots.api.js';
import { captureTheFlagApi } from './capture-the-flag/capture-the-flag.api.js';
import type { GameApi } from './game-api.js';
import { rpgApi } from './rpg/rpg.api.js';
import { turboTagApi } from './turbo-tag/turbo-tag.api.js';

/** The API's side of every game in the rules registry. */
export const GAME_APIS: readonly GameApi[] = [
  rpgApi,
  battleBotsApi,
  captureTheFlagApi,
  turboTagApi,
];

/** An object with a field for each game, of which one is set. */
export type PerGame<Value> = Partial<Record<string, Value>>;

export function gameApi(id: string): GameApi {
  const api = GAME_APIS.find(({ engine }) => engine.id === id);
  if (!api) throw new Error(`No game is registered as "${id}".`);
  return api;
}

/** The one game that a checked `@oneOf` input names, and what it gives for it. */
export function chosenGame<Value>(input: PerGame<Value>): { game: GameApi; value: Value } {
  const [id, value] = Object.entries(input)[0]!;
  return { game: gameApi(id), value: value! };
}

/**
 * A shape with a field for each game for which `shapeOf` has a shape.
 * `prefix` is the game's id as the names of its types begin, such as "Rpg".
 */
export function perGameShape<Value>(
  kind: ClassDecorator,
  shapeOf: (game: GameApi, prefix: string) => Type | undefined,
): Type<PerGame<Value>> {
  const fields = GAME_APIS.flatMap((game) => {
    const shape = shapeOf(game, pascalCase(game.engine.id));
    if (!shape) return [];
    return [
      [game.engine.id, ObjectField(`For ${game.title}.`, shape, { optional: true })] as const,
    ];
  });
  return defineShape(kind, Object.fromEntries(fields));
}
