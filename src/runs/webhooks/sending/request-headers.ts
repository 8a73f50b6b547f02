import { unescape } from 'node:querystring';
import { Webhook } from 'standardwebhooks';
import type { DeliveryEntity } from '../entities/delivery.entity.js';
import type { WebhookEntity } from '../entities/webhook.entity.js';

/** The headers of one attempt, signed as Standard Webhooks describes. */
export function requestHeaders(
  webhook: WebhookEntity,
  { id, body }: DeliveryEntity,
  now: number,
): Record<string, string> {
  const { username, password } = new URL(webhook.url);
  const login = Buffer.from(unescape(`${username}:${password}`)).toString('base64');
  const signatures = secretsInForce(webhook, now).map((secret) =>
    new Webhook(secret).sign(id, new Date(now), body),
  );
  return {
    'content-type': 'application/json',
    'user-agent': 'Scrimmage',
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now / 1000)),
    'webhook-signature': signatures.join(' '),
    ...(username + password !== '' && { authorization: `Basic ${login}` }),
  };
}

function secretsInForce(webhook: WebhookEntity, now: number): string[] {
  const { secret, previousSecret, previousSecretExpiresAt } = webhook;
  const isOverlapping = previousSecret !== null && now < (previousSecretExpiresAt ?? 0);
  return isOverlapping ? [secret, previousSecret] : [secret];
}
