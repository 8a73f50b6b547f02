import { STATUS_CODES } from 'node:http';
import { integer, object, text } from '../../engine/input/fields.js';
import { complete, Output } from '../shapes/shape.js';
import { STATUS_BY_CODE, type DomainError } from './domain-error.js';

@Output('Fault', 'One thing that is wrong with an input.')
export class FaultView extends complete({
  path: text('Where it is, such as `game.rpg.home.members[0].class`. Empty for the whole input.'),
  message: text('What is wrong.'),
}) {}

@Output('Problem', 'An error, in the form of RFC 9457.')
export class Problem extends complete({
  type: text('Always `about:blank`: `code` tells errors apart.'),
  title: text('The name of the HTTP status.'),
  status: integer('The HTTP status.'),
  code: text('A stable code, such as `INVALID_INPUT` or `NOT_FOUND`.'),
  detail: text('The cause, for a person to read.'),
  errors: object('For bad input, each fault.', FaultView, { list: true }),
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
