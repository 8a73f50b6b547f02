import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { eventually } from './eventually.js';

export interface Received {
  /** The `webhook-id` header. */
  id: string;
  path: string;
  headers: Record<string, string>;
  body: string;
  event: { type: string; timestamp: string; data: any };
}

/** A status, or a function that answers as it likes, or never. */
export type Reply = number | ((response: ServerResponse) => void);

export const NEVER: Reply = () => undefined;

/** A server on loopback that keeps what it is sent, and answers from a script. */
export class WebhookReceiver {
  readonly requests: Received[] = [];
  /** The answer once the script has run out. */
  otherwise: Reply = 200;
  url = '';

  private readonly server = createServer((request, response) => {
    text(request).then(
      (body) => {
        const headers = request.headers as Record<string, string>;
        const id = headers['webhook-id']!;
        this.requests.push({ id, path: request.url!, headers, body, event: JSON.parse(body) });
        const reply = this.script.shift() ?? this.otherwise;
        if (typeof reply === 'number') response.writeHead(reply).end();
        else reply(response);
      },
      // The sender was killed in the middle of its request.
      () => response.destroy(),
    );
  });

  private constructor(private readonly script: Reply[]) {}

  static async start(...script: Reply[]): Promise<WebhookReceiver> {
    const receiver = new WebhookReceiver(script);
    await once(receiver.server.listen(0, '127.0.0.1'), 'listening');
    receiver.url = `http://127.0.0.1:${(receiver.server.address() as AddressInfo).port}/hook`;
    return receiver;
  }

  /** All its requests, once there are at least this many. */
  received(count: number): Promise<Received[]> {
    return eventually(() => {
      if (this.requests.length >= count) return this.requests;
      throw new Error(`Received ${this.requests.length} of ${count} requests.`);
    });
  }

  async close(): Promise<void> {
    const closed = new Promise((resolve) => this.server.close(resolve));
    this.server.closeAllConnections();
    await closed;
  }
}
