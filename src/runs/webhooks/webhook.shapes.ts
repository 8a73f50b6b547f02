import type { FieldOptions } from '../../engine/input/fields.js';
import { pageOf } from '../../platform/paging.js';
import {
  BooleanField,
  IdField,
  IntField,
  TextField,
  TimeField,
} from '../../platform/shapes/fields.js';
import { Input, Output } from '../../platform/shapes/shape.js';

const MAX_URL_LENGTH = 2000;
const MAX_OVERLAP_SECONDS = 7 * 86_400;
export const DEFAULT_OVERLAP_SECONDS = 86_400;

function UrlField(options: FieldOptions = {}): PropertyDecorator {
  return TextField('The http or https URL to post events to.', {
    min: 1,
    max: MAX_URL_LENGTH,
    trim: true,
    ...options,
  });
}

function EventsField(options: FieldOptions = {}): PropertyDecorator {
  return TextField(
    'What to send: a kind of run with `.completed` or `.failed`, such as `match.completed`.',
    {
      min: 1,
      max: 100,
      list: { min: 1, max: 50 },
      ...options,
    },
  );
}

@Input('CreateWebhookInput', 'A new webhook.')
export class CreateWebhookInput {
  @UrlField() url!: string;
  @EventsField() events!: string[];
}

@Input('UpdateWebhookInput', 'Changes to a webhook. What is left out stays as it is.')
export class UpdateWebhookInput {
  @UrlField({ optional: true }) url?: string;
  @EventsField({ optional: true }) events?: string[];
  @BooleanField('Switches it on or off.', { optional: true }) enabled?: boolean;
}

@Input('RotateWebhookSecretInput', "How to replace a webhook's secret.")
export class RotateSecretInput {
  @IntField('For how many seconds the old secret signs too.', {
    optional: true,
    min: 0,
    max: MAX_OVERLAP_SECONDS,
    default: DEFAULT_OVERLAP_SECONDS,
  })
  overlapSeconds?: number;
}

@Output('Webhook', 'A URL that is told when runs end.')
export class WebhookView {
  @IdField('Its id.') id!: string;
  @UrlField() url!: string;
  @EventsField() events!: string[];
  @BooleanField('While false, nothing is sent, and new events pass it by.') enabled!: boolean;

  @TextField('`GONE` after an answer of 410, or `REQUESTED`. Null while enabled.', {
    optional: true,
  })
  disabledReason!: string | null;

  @TimeField('After a rotation, when the old secret stops signing.', { optional: true })
  previousSecretExpiresAt!: Date | null;

  @TimeField('When it was made.') createdAt!: Date;
  @TimeField('When it last changed.') updatedAt!: Date;
}

@Output('WebhookWithSecret', 'A webhook whose secret was just made.')
export class WebhookWithSecretView extends WebhookView {
  @TextField('What verifies its signatures. It is shown only this once.') secret!: string;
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
