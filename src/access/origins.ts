import type { IncomingHttpHeaders } from 'node:http';
import { quote } from '../engine/input/fault.js';
import type { Config } from '../platform/config/config.js';
import { isLoopbackHost } from '../platform/config/loopback.js';
import { DomainError } from '../platform/errors/domain-error.js';

type Settings = Pick<Config, 'adminKey' | 'corsOrigins'>;

/** Whether a page from this origin may read our answers. */
export function isAllowedOrigin(origin: string, { corsOrigins }: Settings): boolean {
  return corsOrigins.includes('*') || corsOrigins.includes(origin) || isLoopbackUrl(origin);
}

/**
 * With no key, being on this machine is the only credential. A page from elsewhere could borrow
 * it through the user's browser, directly or by pointing its own name at 127.0.0.1.
 */
export function refuseForeignInOpenMode(
  { host = '', origin }: IncomingHttpHeaders,
  settings: Settings,
): void {
  if (settings.adminKey !== null) return;
  if (!isLoopbackUrl(`http://${host}`)) {
    throw new DomainError(
      'FORBIDDEN',
      `Without ADMIN_KEY this server answers only to localhost, not to the Host ${quote(host)}.`,
    );
  }
  if (origin !== undefined && !isAllowedOrigin(origin, settings)) {
    throw new DomainError(
      'FORBIDDEN',
      `The Origin ${quote(origin)} is not allowed. Add it to CORS_ORIGINS.`,
    );
  }
}

function isLoopbackUrl(url: string): boolean {
  return URL.canParse(url) && isLoopbackHost(new URL(url).hostname);
}
