import { STATUS_CODES } from 'node:http';
import type { Fault } from '../../engine/input/fault.js';
import { integer, object, text, type Field } from '../../engine/input/fields.js';
import { complete, Output } from '../shapes/shape.js';
import { STATUS_BY_CODE, type DomainError } from './domain-error.js';

@Output('Fault', 'One thing that is wrong with an input.')
class FaultView extends complete({
  path: text('Where it is, such as `game.rpg.home.members[0].class`. Empty for the whole input.'),
  message: text('What is wrong.'),
  line: integer("For a program's source, the line, from 1.", { optional: true }),
  column: integer("For a program's source, the column, from 1.", { optional: true }),
}) {}

/** A fault that is in no source has no `line` or `column` at all. */
export function faultList(description: string): Field<Fault> & { list: true } {
  return object(description, FaultView, { list: true }) as Field<Fault> & { list: true };
}

@Output('Problem', 'An error, in the form of RFC 9457.')
export class Problem extends complete({
  type: text('Always `about:blank`: `code` tells errors apart.'),
  title: text('The name of the HTTP status.'),
  status: integer('The HTTP status.'),
  code: text('A stable code, such as `INVALID_INPUT` or `NOT_FOUND`.'),
  detail: text('The cause, for a person to read.'),
  errors: faultList('For bad input, each fault.'),
}) {}

export function toProblem(error: DomainError): Problem {
  const status = STATUS_BY_CODE[error.code];
  return {
    type: 'about:blank',
    title: STATUS_CODES[status] ?? 'Error',
    status,
    code: error.code,
    detail: error.message,
    errors: [...error.faults],
  };
}
