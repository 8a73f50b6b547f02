import { isRecord } from '../../../src/engine/input/json.js';
import { WebhookReceiver } from '../webhook-receiver.js';

/** The one place to which the operations' webhooks point, for as long as the test file runs. */
export const receiver = await WebhookReceiver.start();
afterAll(() => receiver.close());

/** However an input was generated, the service must connect to nothing but our own receiver. */
export function withOwnUrl(input: unknown): unknown {
  return isRecord(input) && typeof input.url === 'string' ? { ...input, url: receiver.url } : input;
}
