import {
  choice,
  number,
  oneOf,
  text,
  type Complete,
  type Field,
  type Fields,
} from './input/fields.js';
import { FAILURE_CAUSES, type FailureCause } from './programs/sandbox.js';
import { SIDE } from './side.js';

/** A type of event. Its fields are scalars, and name entrants only by id. */
export interface EventKind<Table extends Fields = Fields> {
  description: string;
  fields: Table;
}

export type EventTable = Readonly<Record<string, EventKind>>;

/** The union of the events in a table. */
export type EventOf<Table extends EventTable> = {
  [Type in keyof Table & string]: { type: Type } & Complete<Table[Type]['fields']>;
}[keyof Table & string];

export function event<Table extends Fields>(description: string, fields: Table): EventKind<Table> {
  return { description, fields };
}

/**
 * An event's fields, followed by where it happened. No table may begin with `x`: V8 would give it
 * the layout of the rules' points, box their numbers from then on, and halve the speed of play.
 */
export function located<Table extends Fields>(
  fields: Table,
  x: string,
  y: string,
): Table & Record<'x' | 'y', Field<number>> {
  return { ...fields, x: number(x), y: number(y) };
}

/** What the recorder adds in a game that takes programs. */
export const PROGRAM_EVENTS = {
  PROGRAM_FAILED: event("A side's program fails, and so forfeits the match.", {
    side: oneOf('Whose program it is.', SIDE),
    cause: choice('How it failed.', Object.keys(FAILURE_CAUSES) as FailureCause[]),
  }),
};

export type ProgramFailedEvent = EventOf<typeof PROGRAM_EVENTS>;

/** What the recorder adds to the log of every game. */
export const COMMON_EVENTS: EventTable = {
  MATCH_ENDED: event('The last event of every match.', {
    winner: oneOf('Null for a draw.', SIDE, { optional: true }),
    reason: text('Why the match ended.'),
  }),
};
