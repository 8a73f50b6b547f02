import { isUtf8 } from 'node:buffer';
import { MIMEType } from 'node:util';
import express, { type Request, type RequestHandler } from 'express';
import { messageOf } from '../config/startup-error.js';
import { DomainError } from '../errors/domain-error.js';

/** A file that came as the whole body, or in a form beside other `fields`. */
export class Upload {
  constructor(
    readonly bytes: Buffer,
    readonly fields: Record<string, unknown>,
    readonly charset?: string,
  ) {}
}

/** Parses JSON bodies, and names the cause when a body cannot be read. */
export function jsonBody(maxBytes: number): RequestHandler {
  const parse = express.json({ limit: maxBytes, strict: false, verify: refuseBrokenUtf8 });
  return (request, response, next) => {
    if (hasBody(request) && !request.is('json') && !(request.body instanceof Upload)) {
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

/** For a route that also takes a file: makes a body that is not JSON an `Upload`. */
export function fileBody(maxBytes: number): RequestHandler {
  const read = express.raw({
    limit: maxBytes,
    type: (request) => !(request as Request).is('json'),
  });
  return (request, response, next) => {
    read(request, response, (error?: unknown) => {
      const body: unknown = request.body;
      const type = request.headers['content-type'] ?? '';
      if (error !== undefined) next(explain(error, maxBytes));
      else if (!Buffer.isBuffer(body)) next();
      else if (!request.is('multipart')) {
        request.body = new Upload(body, {}, charsetIn(type));
        next();
      } else {
        readForm(body, type).then((upload) => {
          request.body = upload;
          next();
        }, next);
      }
    });
  };
}

/** Node's own parser, since multer and busboy drop the charset that a file's part states. */
async function readForm(body: Buffer, type: string): Promise<Upload> {
  const whole = new Response(new Uint8Array(body), { headers: { 'content-type': type } });
  const form = await whole.formData().catch(() => {
    throw new DomainError('BAD_REQUEST', 'The body is not a valid multipart form.');
  });
  const fields = new Map<string, string>();
  const files: File[] = [];
  for (const [name, value] of form) {
    if (typeof value !== 'string') files.push(value);
    // Joined as a query string's list is. Any other field is then refused.
    else fields.set(name, fields.has(name) ? `${fields.get(name)!},${value}` : value);
  }
  const [file, ...others] = files;
  if (!file || others.length > 0) {
    throw new DomainError(
      'BAD_REQUEST',
      `A form must hold one file, and this has ${files.length}.`,
    );
  }
  const bytes = Buffer.from(await file.arrayBuffer());
  return new Upload(bytes, Object.fromEntries(fields), charsetIn(file.type));
}

/** A type that is missing or malformed states none. */
function charsetIn(type: string): string | undefined {
  try {
    return new MIMEType(type).params.get('charset') ?? undefined;
  } catch {
    return undefined;
  }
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
