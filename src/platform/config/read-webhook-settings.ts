import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import type { WebhookSettings } from './config.js';
import type { Environment } from './environment.js';

/** Ten attempts in a little over three days. */
const DEFAULT_RETRY_SECONDS = [5, 300, 1800, 7200, 18_000, 36_000, 50_400, 72_000, 86_400];
const MAX_RETRIES = 30;
const MAX_RETRY_SECONDS = 7 * 86_400;
const MAX_ALLOWED_TARGETS = 100;
/** The last label starts with a letter, so that a mistyped address is not taken for a name. */
const HOST_NAME = /^(?=.{1,253}$)([\w-]+\.)*[a-z][\w-]*$/;

export function readWebhookSettings(environment: Environment): WebhookSettings {
  const retrySeconds = environment
    .list('WEBHOOK_RETRY_SECONDS', MAX_RETRIES)
    .flatMap(
      (pause) => environment.decimal('WEBHOOK_RETRY_SECONDS', 0, MAX_RETRY_SECONDS, pause) ?? [],
    );
  return {
    allowList: readAllowList(environment),
    retrySeconds: retrySeconds.length > 0 ? retrySeconds : DEFAULT_RETRY_SECONDS,
    timeoutSeconds: environment.decimal('WEBHOOK_TIMEOUT_SECONDS', 0.1, 120) ?? 15,
  };
}

function readAllowList(environment: Environment): string[] {
  return environment.list('WEBHOOK_ALLOW_LIST', MAX_ALLOWED_TARGETS).flatMap((given) => {
    const entry = given.toLowerCase();
    if (HOST_NAME.test(entry)) return entry;
    const family = isIP(entry.split('/')[0]!);
    const range = entry.includes('/') ? entry : `${entry}/${family === 4 ? 32 : 128}`;
    if (family !== 0 && ipaddr.isValidCIDR(range)) return range;
    environment.refuse(
      `WEBHOOK_ALLOW_LIST must list host names, addresses or ranges such as 10.1.0.0/16, not "${given}".`,
    );
    return [];
  });
}
