import type { ApiClient } from './api-client.js';
import { eventually } from './eventually.js';
import { WebhookReceiver, type Reply } from './webhook-receiver.js';

export const QUICK_RETRIES = { WEBHOOK_RETRY_SECONDS: '0.01,0.01', LOG_LEVEL: 'debug' };
const receivers: WebhookReceiver[] = [];
afterAll(() => Promise.all(receivers.map((receiver) => receiver.close())));

export async function listen(...script: Reply[]) {
  const receiver = await WebhookReceiver.start(...script);
  receivers.push(receiver);
  return receiver;
}

/** A new receiver with its webhook. */
export async function subscribe(
  api: ApiClient,
  script: Reply[] = [],
  input = (_url: string) => ({}),
) {
  const receiver = await listen(...script);
  const { id, secret } = await api.post('/v1/webhooks', {
    url: receiver.url,
    events: ['match.completed'],
    ...input(receiver.url),
  });
  const path = `/v1/webhooks/${id}`;
  const deliveries = (query = '') => api.all(`${path}/deliveries${query}`);
  /** The newest delivery, once it has this status. */
  const settled = (status: string) =>
    eventually(async () => {
      const [newest] = await deliveries();
      expect(newest).toMatchObject({ status });
      return newest;
    });
  return { id, secret, path, receiver, deliveries, settled, ping: () => api.post(`${path}/ping`) };
}
