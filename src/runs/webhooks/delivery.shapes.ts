import { defineEnum } from '../../engine/input/fields.js';
import { PageArguments, pageOf } from '../../platform/paging.js';
import {
  EnumField,
  IdField,
  IntField,
  JsonField,
  ObjectField,
  TextField,
  TimeField,
} from '../../platform/shapes/fields.js';
import { Arguments, Output } from '../../platform/shapes/shape.js';
import type { DeliveryStatus } from './entities/delivery.entity.js';

const DELIVERY_STATUS = defineEnum<DeliveryStatus>(
  'WebhookDeliveryStatus',
  'How far a delivery has got.',
  {
    PENDING: 'Being sent, or waiting for its next attempt.',
    DELIVERED: 'The receiver answered 2xx.',
    FAILED: 'Given up: the retries ran out, or the receiver answered 410.',
  },
);

@Arguments()
export class DeliveryFilter extends PageArguments {
  @EnumField('Only deliveries with this status.', DELIVERY_STATUS, { optional: true })
  status?: DeliveryStatus;

  @IdField('Only deliveries about this run.', { optional: true })
  runId?: string;
}

@Output('WebhookAttempt', 'One request to a receiver.')
class AttemptView {
  @TimeField('When it began.')
  startedAt!: Date;

  @IntField('How long it took. Null if the server died during it.', { optional: true })
  durationMilliseconds!: number | null;

  @IntField('The HTTP status of the answer, if one came.', { optional: true })
  statusCode!: number | null;

  @TextField('Why it failed. Null if it succeeded.', { optional: true })
  error!: string | null;
}

@Output('WebhookDelivery', 'One event for one webhook.')
export class DeliveryView {
  @IdField('Its id, which every attempt sends as `webhook-id`.') id!: string;
  @IdField('The webhook that it is for.') webhookId!: string;
  @IdField('The run that it is about. Null for a ping.', { optional: true }) runId!: string | null;
  @TextField("The event's type, such as `match.completed`.") type!: string;
  @EnumField('How far it has got.', DELIVERY_STATUS) status!: DeliveryStatus;
  @JsonField('The body that is sent.') payload!: object;
  @ObjectField('Its latest 50 attempts, oldest first.', AttemptView, { list: true })
  attempts!: AttemptView[];
  @TimeField('While it is pending, when it is due.', { optional: true })
  nextAttemptAt!: Date | null;
  @TimeField('When it was made.') createdAt!: Date;
}

export const DeliveryPage = pageOf('WebhookDelivery', DeliveryView);
