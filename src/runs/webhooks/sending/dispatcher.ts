import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Config } from '../../../platform/config/config.js';
import { succeedsWithin } from '../../../platform/deadline.js';
import { Repeater } from '../../../platform/repeater.js';
import { DeliveryLeases, type Claim } from './delivery-leases.js';
import { WebhookSender, type Outcome } from './sender.js';

const POLL_PAUSE_MILLISECONDS = 250;
const LAST_RECORD_MILLISECONDS = 2000;
const REQUESTS_PER_WEBHOOK = 16;
/** Beyond this many in all, each webhook gets one at a time: slow ones cannot shut others out. */
const SHARED_REQUESTS = 512;

/** What this process has in hand for one webhook. */
interface Lane {
  sending: number;
  unrecorded: Outcome[];
}

/** Sends what is due in the outbox. Every server and worker runs one. */
@Injectable()
export class WebhookDispatcher implements OnModuleDestroy {
  private readonly lanes = new Map<string, Lane>();
  private readonly requests = new Set<Promise<void>>();
  private readonly polling = new Repeater('Sending webhooks', POLL_PAUSE_MILLISECONDS, () =>
    this.pass(),
  );
  private stopping: Promise<void> | undefined;

  constructor(
    private readonly config: Config,
    private readonly leases: DeliveryLeases,
    private readonly sender: WebhookSender,
  ) {}

  start(): void {
    this.polling.start();
  }

  /** Saves waiting for the next poll. */
  wake(): void {
    this.polling.runSoon();
  }

  /** Gives the attempts under way their grace, and hands back those that need longer. */
  stop(): Promise<void> {
    return (this.stopping ??= this.windDown());
  }

  onModuleDestroy(): Promise<void> {
    return this.stop();
  }

  private async windDown(): Promise<void> {
    await this.polling.stop();
    await succeedsWithin(this.config.shutdownGraceSeconds * 1000, Promise.all(this.requests));
    await this.sender.close();
    // What cannot be recorded is sent again when its lease ends.
    await succeedsWithin(
      LAST_RECORD_MILLISECONDS,
      Promise.all(this.requests).then(() => this.pass()),
    );
  }

  private async pass(): Promise<void> {
    const due = new Set(this.stopping ? [] : await this.leases.webhooksDue());
    for (const webhookId of new Set([...due, ...this.lanes.keys()])) {
      const lane = this.lanes.get(webhookId) ?? { sending: 0, unrecorded: [] };
      const room = due.has(webhookId) ? this.roomIn(lane) : 0;
      const outcomes = [...lane.unrecorded];
      if (room === 0 && outcomes.length === 0) continue;
      const claims = await this.leases.exchange(webhookId, outcomes, room);
      // Only now, so that outcomes outlast an outage of the database.
      lane.unrecorded.splice(0, outcomes.length);
      for (const claim of claims) this.launch(lane, claim);
      if (lane.sending + lane.unrecorded.length > 0) this.lanes.set(webhookId, lane);
      else this.lanes.delete(webhookId);
    }
  }

  private roomIn({ sending }: Lane): number {
    const shared = Math.max(SHARED_REQUESTS - this.requests.size, sending === 0 ? 1 : 0);
    return Math.min(REQUESTS_PER_WEBHOOK - sending, shared);
  }

  private launch(lane: Lane, { webhook, delivery }: Claim): void {
    lane.sending += 1;
    const request = this.sender.send(webhook, delivery).then((outcome) => {
      lane.sending -= 1;
      lane.unrecorded.push(outcome);
      this.requests.delete(request);
      // After the other replies of this turn, so that they share a transaction.
      setImmediate(() => {
        this.wake();
      });
    });
    this.requests.add(request);
  }
}
