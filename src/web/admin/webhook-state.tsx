import type { VNode } from 'preact';
import type { Schemas } from '../api/api.js';
import { dateAndTime } from '../format.js';
import type { NewSecret } from './shown-once.js';

type Webhook = Schemas['Webhook'];

/** Without the user name and password that it may hold, since a screen may be on show. */
export function addressOf({ url }: Webhook): string {
  return url.replace(/(?<=^https?:\/\/)[^/?#]*@/i, '');
}

export function signingSecret(webhook: Schemas['WebhookWithSecret']): NewSecret {
  const about = `Your server at ${addressOf(webhook)} verifies each delivery with it.`;
  return { label: 'Signing secret', value: webhook.secret, about };
}

export function StateBadge({ webhook: { enabled, slowedUntil } }: { webhook: Webhook }): VNode {
  if (!enabled) return <span class="badge failed">Disabled</span>;
  return (
    <span class={slowedUntil ? 'badge' : 'badge completed'}>{slowedUntil ? 'Slowed' : 'On'}</span>
  );
}

/** Why it sends nothing, or less than it might. */
export function hindranceOf({ enabled, disabledReason, slowedUntil }: Webhook): string | undefined {
  if (!enabled) {
    const cause =
      disabledReason === 'GONE'
        ? 'Your server answered 410 Gone, which switched this off.'
        : 'This has been switched off.';
    return `${cause} New events pass it by, and pending deliveries wait.`;
  }
  return slowedUntil
    ? `Your server asked for a pause. From ${dateAndTime(slowedUntil)}, deliveries go one at a time until one succeeds.`
    : undefined;
}
