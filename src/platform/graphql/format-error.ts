import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import type { Fault } from '../../engine/input/fault.js';
import { classify } from '../errors/classify.js';
import { DomainError, STATUS_BY_CODE } from '../errors/domain-error.js';
import { toGraphQlError } from '../errors/error.filter.js';
import { faultOf } from './fault-of.js';

const MAX_MESSAGE_LENGTH = 1000;

/** Gives the errors that GraphQL raises by itself the same `code` and `errors` as ours. */
export function formatError(formatted: GraphQLFormattedError, raw: unknown): GraphQLFormattedError {
  const { code, errors } = formatted.extensions ?? {};
  if (errors !== undefined && String(code) in STATUS_BY_CODE) return formatted;

  const { message, extensions } = toGraphQlError(translate(formatted, raw));
  return { ...formatted, message, extensions };
}

function translate(formatted: GraphQLFormattedError, raw: unknown): DomainError {
  const message = shorten(formatted.message);
  switch (formatted.extensions?.code) {
    case 'BAD_USER_INPUT':
    case 'GRAPHQL_VALIDATION_FAILED':
    case 'GRAPHQL_PARSE_FAILED':
      return invalidInput(
        message,
        raw instanceof GraphQLError ? faultOf(raw) : { path: '', message },
      );
    case 'INTERNAL_SERVER_ERROR':
      return classify(raw instanceof GraphQLError ? (raw.originalError ?? raw) : raw);
    default:
      return new DomainError('BAD_REQUEST', message);
  }
}

function invalidInput(message: string, fault: Fault): DomainError {
  const faults = [{ path: shorten(fault.path), message: shorten(fault.message) }];
  return new DomainError('INVALID_INPUT', message, faults);
}

/** Such a message quotes the value in full, and its cause comes last. */
function shorten(message: string): string {
  const half = MAX_MESSAGE_LENGTH / 2;
  if (message.length <= MAX_MESSAGE_LENGTH) return message;
  return `${message.slice(0, half)}…${message.slice(-half)}`;
}
