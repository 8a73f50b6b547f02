import { isUtf8 } from 'node:buffer';
import express, { type Request, type RequestHandler } from 'express';
import { messageOf } from '../config/startup-error.js';
import { DomainError } from '../errors/domain-error.js';

/** Parses JSON bodies, and names the cause when a body cannot be read. */
export function jsonBody(maxBytes: number): RequestHandler {
  const parse = express.json({ limit: maxBytes, strict: false, verify: refuseBrokenUtf8 });
  return (request, response, next) => {
    if (hasBody(request) && !request.is('json') && !Buffer.isBuffer(request.body)) {
      next(
        new DomainError(
          'UNSUPPORTED_MEDIA_TYPE',
          'The body must be JSON, sent with the header "Content-Type: application/json".',
        ),
      );
      return;
    }
    parse(request, response, (error?: unknown) => {
      next(error === undefined ? undefined : explain(error, maxBytes));
    });
  };
}

/** For a route that also takes a file: keeps a body that is not JSON as its bytes. */
export function fileBody(maxBytes: number): RequestHandler {
  const read = express.raw({
    limit: maxBytes,
    type: (request) => !(request as Request).is('json'),
  });
  return (request, response, next) => {
    read(request, response, (error?: unknown) => {
      next(error === undefined ? undefined : explain(error, maxBytes));
    });
  };
}

/** The parser would store U+FFFD in place of each bad byte, and say nothing. */
function refuseBrokenUtf8(
  _request: unknown,
  _response: unknown,
  body: Buffer,
  charset: string,
): void {
  if (charset === 'utf-8' && !isUtf8(body)) throw new Error('It is not valid UTF-8.');
}

function hasBody({ headers }: Request): boolean {
  return headers['transfer-encoding'] !== undefined || Number(headers['content-length']) > 0;
}

function explain(error: unknown, maxBytes: number): DomainError {
  const cause = messageOf(error);
  switch ((error as { type?: string }).type) {
    case 'entity.too.large':
      return new DomainError(
        'BODY_TOO_LARGE',
        `The body is larger than the limit of ${maxBytes} bytes.`,
      );
    case 'entity.parse.failed':
      return new DomainError('MALFORMED_JSON', `The body is not valid JSON: ${cause}`);
    case 'charset.unsupported':
    case 'encoding.unsupported':
      return new DomainError('UNSUPPORTED_MEDIA_TYPE', `The body cannot be read: ${cause}`);
    default:
      return new DomainError('BAD_REQUEST', `The body cannot be read: ${cause}`);
  }
}
