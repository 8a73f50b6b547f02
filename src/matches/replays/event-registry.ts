import type { Type } from '@nestjs/common';
import type { Outcome } from '../../engine/game.js';
import { GAME_APIS } from '../../games/api-registry.js';
import type { GameApi } from '../../games/game-api.js';
import { SIDE } from '../../platform/shapes/enumeration.js';
import { EnumField, TextField } from '../../platform/shapes/fields.js';
import { defineEvents, eventTypeName } from './event.shapes.js';

/** The events that the recorder adds to the log of every game. */
const COMMON_EVENTS = defineEvents<{ type: 'MATCH_ENDED' } & Outcome>('', {
  MATCH_ENDED: {
    description: 'The last event of every match.',
    winner: EnumField('Null for a draw.', SIDE, { optional: true }),
    reason: TextField('Why the match ended.'),
  },
});

export const EVENT_SHAPES: Type[] = [
  ...COMMON_EVENTS.values(),
  ...GAME_APIS.flatMap(({ events }) => [...events.values()]),
];

export function eventTypesOf({ events }: GameApi): string[] {
  return [...events.keys(), ...COMMON_EVENTS.keys()];
}

export function graphQlTypeOf(game: string, type: string): string {
  return eventTypeName(COMMON_EVENTS.has(type) ? '' : game, type);
}
