import { Injectable } from '@nestjs/common';
import type { Agent } from 'undici';
import { Config } from '../../../platform/config/config.js';
import { messageOf } from '../../../platform/config/startup-error.js';
import type { Attempt, DeliveryEntity } from '../entities/delivery.entity.js';
import type { WebhookEntity } from '../entities/webhook.entity.js';
import { guardedAgent } from './guarded-agent.js';
import { requestHeaders } from './request-headers.js';
import { readRetryAfter } from './retry-schedule.js';

const MAX_REPLY_BYTES = 64 * 1024;
const MAX_ERROR_LENGTH = 400;
export const INTERRUPTED = 'The server stopped before the receiver had answered.';

/** What came of one attempt. */
export interface Outcome {
  deliveryId: string;
  url: string;
  attempt: Attempt;
  retryAfterSeconds: number;
}

type Reply = Pick<Attempt, 'statusCode' | 'error'> & Pick<Outcome, 'retryAfterSeconds'>;

/** Makes single attempts. It knows nothing of the database. */
@Injectable()
export class WebhookSender {
  /** Two, so that a kept connection to loopback never serves a webhook that may not go there. */
  private readonly agents: Record<'strict' | 'open', Agent>;
  private readonly timeoutMilliseconds: number;
  private isClosed = false;

  constructor({ webhooks, adminKey }: Config) {
    this.timeoutMilliseconds = Math.round(webhooks.timeoutSeconds * 1000);
    const agent = (allowsLoopback: boolean): Agent =>
      guardedAgent({ allowsLoopback, allowList: webhooks.allowList }, this.timeoutMilliseconds);
    this.agents = { strict: agent(false), open: agent(adminKey === null) };
  }

  /** Never rejects: a failure is an outcome too. */
  async send(webhook: WebhookEntity, delivery: DeliveryEntity): Promise<Outcome> {
    const began = performance.now();
    const deadline = AbortSignal.timeout(this.timeoutMilliseconds);
    const { retryAfterSeconds, ...reply } = await this.post(webhook, delivery, deadline).catch(
      (error: unknown): Reply => ({
        statusCode: null,
        error: this.explain(error, deadline),
        retryAfterSeconds: 0,
      }),
    );
    const durationMilliseconds = Math.round(performance.now() - began);
    const attempt = { startedAt: delivery.claimedAt!, durationMilliseconds, ...reply };
    return { deliveryId: delivery.id, url: webhook.url, attempt, retryAfterSeconds };
  }

  /** Cuts off the attempts that are under way. */
  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all(Object.values(this.agents).map((agent) => agent.destroy()));
  }

  private async post(
    webhook: WebhookEntity,
    delivery: DeliveryEntity,
    signal: AbortSignal,
  ): Promise<Reply> {
    const { origin, pathname, search } = new URL(webhook.url);
    const agent = webhook.isFromOpenMode ? this.agents.open : this.agents.strict;
    const { statusCode, headers, body } = await agent.request({
      origin,
      path: pathname + search,
      method: 'POST',
      headers: requestHeaders(webhook, delivery, Date.now()),
      body: delivery.body,
      signal,
    });
    // The status alone decides. The rest is read only so that the connection can be used again.
    await body.dump({ limit: MAX_REPLY_BYTES }).catch(() => undefined);
    const retryAfterSeconds = readRetryAfter(headers['retry-after'], Date.now());
    return { statusCode, error: faultOf(statusCode), retryAfterSeconds };
  }

  private explain(error: unknown, deadline: AbortSignal): string {
    if (deadline.aborted) return `Timed out: no answer in ${this.timeoutMilliseconds / 1000} s.`;
    return this.isClosed ? INTERRUPTED : messageOf(error).slice(0, MAX_ERROR_LENGTH);
  }
}

function faultOf(statusCode: number): string | null {
  if (statusCode >= 200 && statusCode < 300) return null;
  const isRedirect = statusCode >= 300 && statusCode < 400;
  return `The receiver answered ${statusCode}.${isRedirect ? ' Redirects are not followed.' : ''}`;
}
