import { allOptional, boolean, id, integer, text, time } from '../../engine/input/fields.js';
import { pageOf } from '../../platform/paging.js';
import { complete, given, Input, Output } from '../../platform/shapes/shape.js';

const MAX_URL_LENGTH = 2000;
const MAX_OVERLAP_SECONDS = 7 * 86_400;
export const DEFAULT_OVERLAP_SECONDS = 86_400;

@Input('CreateWebhookInput', 'A new webhook.')
export class CreateWebhookInput extends given({
  url: text('The http or https URL to post events to.', {
    min: 1,
    max: MAX_URL_LENGTH,
    trim: true,
  }),
  events: text(
    'What to send: a kind of run with `.completed` or `.failed`, such as `match.completed`, or an event of leagues, such as `league.closed`.',
    { min: 1, max: 100, list: { min: 1, max: 50 } },
  ),
}) {}

@Input('UpdateWebhookInput', 'Changes to a webhook. What is left out stays as it is.')
export class UpdateWebhookInput extends given({
  ...allOptional(CreateWebhookInput.fields),
  enabled: boolean('Switches it on or off. Switching it on also ends a slow-down.', {
    optional: true,
  }),
}) {}

@Input('RotateWebhookSecretInput', "How to replace a webhook's secret.")
export class RotateSecretInput extends given({
  overlapSeconds: integer('For how many seconds the old secret signs too.', {
    min: 0,
    max: MAX_OVERLAP_SECONDS,
    default: DEFAULT_OVERLAP_SECONDS,
  }),
}) {}

@Output('Webhook', 'A URL that is told when runs end, and of what happens in leagues.')
export class WebhookView extends complete({
  id: id('Its id.'),
  ...CreateWebhookInput.fields,
  enabled: boolean('While false, nothing is sent, and new events pass it by.'),
  disabledReason: text('`GONE` after an answer of 410, or `REQUESTED`. Null while enabled.', {
    optional: true,
  }),
  slowedUntil: time(
    'After an answer of 429, 502, 503 or 504: nothing is sent before this time, and then one delivery at a time. Null again once one succeeds.',
    { optional: true },
  ),
  previousSecretExpiresAt: time('After a rotation, when the old secret stops signing.', {
    optional: true,
  }),
  createdAt: time('When it was made.'),
  updatedAt: time('When it last changed.'),
}) {}

@Output('WebhookWithSecret', 'A webhook whose secret was just made.')
export class WebhookWithSecretView extends WebhookView {
  // By inheritance, so that GraphQL resolves its `deliveries` too.
  static override fields = {
    ...WebhookView.fields,
    secret: text('What verifies its signatures. It is shown only this once.'),
  };
  declare secret: string;
}

export const WebhookPage = pageOf('Webhook', WebhookView);

export const WEBHOOK_SUMMARIES = {
  create: 'Makes a webhook, and shows its secret this once.',
  list: 'Lists webhooks, newest first.',
  get: 'Reads a webhook.',
  update: 'Changes a webhook, or switches it on or off.',
  delete: 'Deletes a webhook and its deliveries.',
  rotate: 'Makes a new secret. For a while, the old one signs too.',
  ping: 'Queues a `webhook.ping` event, to test the receiver.',
  deliveries: "Lists a webhook's deliveries, newest first, with their attempts.",
  redeliver: 'Sends a delivery again, under the same `webhook-id`.',
};
