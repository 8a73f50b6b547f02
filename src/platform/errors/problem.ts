import { STATUS_CODES } from 'node:http';
import { IntField, ObjectField, TextField } from '../shapes/fields.js';
import { Output } from '../shapes/shape.js';
import { STATUS_BY_CODE, type DomainError } from './domain-error.js';

@Output('Fault', 'One thing that is wrong with an input.')
export class FaultView {
  @TextField('Where it is, such as `game.rpg.home.members[0].class`. Empty for the whole input.')
  path!: string;

  @TextField('What is wrong.')
  message!: string;
}

@Output('Problem', 'An error, in the form of RFC 9457.')
export class Problem {
  @TextField('Always `about:blank`: `code` tells errors apart.')
  type!: string;

  @TextField('The name of the HTTP status.')
  title!: string;

  @IntField('The HTTP status.')
  status!: number;

  @TextField('A stable code, such as `INVALID_INPUT` or `NOT_FOUND`.')
  code!: string;

  @TextField('The cause, for a person to read.')
  detail!: string;

  @ObjectField('For bad input, each fault.', FaultView, { list: true })
  errors!: FaultView[];
}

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
