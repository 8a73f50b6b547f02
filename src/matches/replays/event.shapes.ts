import type { Type } from '@nestjs/common';
import { InterfaceType } from '@nestjs/graphql';
import { ApiProperty } from '@nestjs/swagger';
import { COMMON_EVENTS, type EventTable } from '../../engine/events.js';
import { pascalCase } from '../../engine/input/spelling.js';
import { GAMES } from '../../games/registry.js';
import { IntField, TextField } from '../../platform/shapes/fields.js';
import { defineClass, Output } from '../../platform/shapes/shape.js';

@InterfaceType('MatchEvent', {
  description: 'Something that happened in a match. Each `type` has an object type of its own.',
  resolveType: (event: { __typename: string }) => event.__typename,
})
export abstract class EventView {
  @IntField('Its place in the log, from 0.')
  sequence!: number;

  @IntField('The tick in which it happened.')
  tick!: number;

  @TextField('What kind of event it is. More kinds may come.')
  type!: string;

  @TextField('One line of play-by-play.')
  text!: string;
}

/** An event's GraphQL type is named after its game, so that two games may share a `type`. */
export function eventTypeName(game: string, type: string): string {
  return `${type in COMMON_EVENTS ? '' : pascalCase(game)}${pascalCase(type)}Event`;
}

export const EVENT_SHAPES: Type[] = [
  ...eventShapes('', COMMON_EVENTS),
  ...GAMES.flatMap(({ id, fields }) => eventShapes(id, fields.events)),
];

function eventShapes(game: string, events: EventTable): Type[] {
  return Object.entries(events).map(([type, { description, fields }]) => {
    const kind = Output(eventTypeName(game, type), description, { implements: EventView });
    const shape = defineClass(kind, fields, EventView);
    // Lets a client that is generated from OpenAPI tell the events apart.
    ApiProperty({ type: String, enum: [type], description: 'Its kind.' })(
      shape.prototype as object,
      'type',
    );
    return shape;
  });
}
