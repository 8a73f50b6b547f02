import type { Type } from '@nestjs/common';
import { ApiProperty, getSchemaPath } from '@nestjs/swagger';
import { COMMON_EVENTS, PROGRAM_EVENTS, type EventTable } from '../../engine/events.js';
import { integer, text } from '../../engine/input/fields.js';
import { pascalCase } from '../../engine/input/spelling.js';
import { GAMES } from '../../games/registry.js';
import { complete, Interface, Output } from '../../platform/shapes/shape.js';

@Interface('MatchEvent', {
  description: 'Something that happened in a match. Each `type` has an object type of its own.',
  resolveType: (event: { __typename: string }) => event.__typename,
})
export class EventView extends complete({
  sequence: integer('Its place in the log, from 0.'),
  tick: integer('The tick in which it happened.'),
  type: text('What kind of event it is. More kinds may come.'),
  text: text('One line of play-by-play.'),
}) {}

const SHARED_EVENTS = { ...COMMON_EVENTS, ...PROGRAM_EVENTS };

/** An event's GraphQL type is named after its game, so that two games may share a `type`. */
export function eventTypeName(game: string, type: string): string {
  return `${type in SHARED_EVENTS ? '' : pascalCase(game)}${pascalCase(type)}Event`;
}

export const EVENT_SHAPES: Type[] = [
  ...eventShapes('', SHARED_EVENTS),
  ...GAMES.flatMap(({ id, fields }) => eventShapes(id, fields.events)),
];

/** OpenAPI has no interfaces, so there an event is one of the types that implement `MatchEvent`. */
export const ANY_EVENT = { oneOf: EVENT_SHAPES.map((shape) => ({ $ref: getSchemaPath(shape) })) };

function eventShapes(game: string, events: EventTable): Type[] {
  return Object.entries(events).map(([type, { description, fields }]) => {
    const shape = complete({ ...EventView.fields, ...fields });
    Output(eventTypeName(game, type), description, { implements: EventView })(shape);
    // Lets a client that is generated from OpenAPI tell the events apart.
    ApiProperty({ type: String, enum: [type], description: 'Its kind.' })(
      shape.prototype as object,
      'type',
    );
    return shape;
  });
}
