import {
  defineEnum,
  id,
  integer,
  json,
  object,
  oneOf,
  text,
  time,
} from '../../engine/input/fields.js';
import { PageArguments, pageOf } from '../../platform/paging.js';
import { Arguments, complete, given, Output } from '../../platform/shapes/shape.js';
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
export class DeliveryFilter extends given({
  ...PageArguments.fields,
  status: oneOf('Only deliveries with this status.', DELIVERY_STATUS, { optional: true }),
  runId: id('Only deliveries about this run.', { optional: true }),
}) {}

@Output('WebhookAttempt', 'One request to a receiver.')
class AttemptView extends complete({
  startedAt: time('When it began.'),
  durationMilliseconds: integer('How long it took. Null if the server died during it.', {
    optional: true,
  }),
  statusCode: integer('The HTTP status of the answer, if one came.', { optional: true }),
  error: text('Why it failed. Null if it succeeded.', { optional: true }),
}) {}

@Output('WebhookDelivery', 'One event for one webhook.')
export class DeliveryView extends complete({
  id: id('Its id, which every attempt sends as `webhook-id`.'),
  webhookId: id('The webhook that it is for.'),
  runId: id("The run that it is about. Null for a ping and for a league's event.", {
    optional: true,
  }),
  type: text("The event's type, such as `match.completed`."),
  status: oneOf('How far it has got.', DELIVERY_STATUS),
  payload: json('The body that is sent.'),
  attempts: object('Its latest 50 attempts, oldest first.', AttemptView, { list: true }),
  nextAttemptAt: time('While it is pending, when it is due.', { optional: true }),
  createdAt: time('When it was made.'),
}) {}

export const DeliveryPage = pageOf('WebhookDelivery', DeliveryView);
