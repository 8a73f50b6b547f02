import type { Request } from 'express';
import { isRecord } from '../engine/input/json.js';
import { DomainError } from '../platform/errors/domain-error.js';
import { LINK_PREFIX } from './keys/secrets.js';

/** The key or link of a request. A link is taken off the query string, which no route then sees. */
export function takeCredential(request: Request): string | undefined {
  const { token, ...query } = request.query;
  if (token === undefined) return bearerOf(request.headers.authorization);
  if (typeof token !== 'string' || !token.startsWith(LINK_PREFIX)) {
    throw new DomainError(
      'UNAUTHENTICATED',
      'The token in a URL must come from sharing a run. A key goes in the Authorization header.',
    );
  }
  // Express computes `query` anew on each read.
  Object.defineProperty(request, 'query', { value: query, configurable: true });
  return token;
}

/** A browser cannot set a socket's headers, so the same header travels in `connectionParams`. */
export function socketCredential(
  connectionParams: unknown,
  header: string | undefined,
): string | undefined {
  const entries = Object.entries(isRecord(connectionParams) ? connectionParams : {});
  const given = entries.find(([name]) => name.toLowerCase() === 'authorization')?.[1];
  return bearerOf(given ?? header);
}

function bearerOf(authorization: unknown): string | undefined {
  if (authorization === undefined) return undefined;
  const key =
    typeof authorization === 'string' ? /^Bearer +(\S+)$/i.exec(authorization)?.[1] : undefined;
  if (key !== undefined) return key;
  throw new DomainError('UNAUTHENTICATED', 'Authorization must have the form "Bearer KEY".');
}
