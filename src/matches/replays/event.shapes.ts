import type { Type } from '@nestjs/common';
import { InterfaceType } from '@nestjs/graphql';
import { ApiProperty } from '@nestjs/swagger';
import type { GameEvent } from '../../engine/game.js';
import { IntField, TextField } from '../../platform/shapes/fields.js';
import { defineShape, Output, pascalCase } from '../../platform/shapes/shape.js';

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

/** For each type in a union of events, what it means and a decorator for each of its fields. */
export type EventTable<Event extends GameEvent> = {
  [Kind in Event as Kind['type']]: { description: string } & Record<
    Exclude<keyof Kind, 'type'>,
    PropertyDecorator
  >;
};

/** An event's GraphQL type is named after its game, so that two games may share a `type`. */
export function eventTypeName(game: string, type: string): string {
  return `${pascalCase(game)}${pascalCase(type)}Event`;
}

export function defineEvents<Event extends GameEvent>(
  game: string,
  table: EventTable<Event>,
): ReadonlyMap<string, Type> {
  const entries = Object.entries(table as Record<string, { description: string }>);
  return new Map(
    entries.map(([type, { description, ...fields }]) => {
      const kind = Output(eventTypeName(game, type), description, { implements: EventView });
      // Lets a client that is generated from OpenAPI tell the events apart.
      const literalType = ApiProperty({ type: String, enum: [type], description: 'Its kind.' });
      return [type, defineShape(kind, { ...fields, type: literalType }, EventView)];
    }),
  );
}
