import { Injectable } from '@nestjs/common';
import { quote, type Fault } from '../../engine/input/fault.js';
import { refuseIfAny } from '../../engine/input/invalid-input.js';
import { Config } from '../../platform/config/config.js';
import { Outbox } from './outbox.js';
import { refusalOf } from './sending/address-rule.js';
import { isRefusedLiteral } from './sending/guarded-agent.js';
import type { UpdateWebhookInput } from './webhook.shapes.js';

/** The checks of a webhook's input that depend on the settings and on the kinds of run. */
@Injectable()
export class WebhookChecks {
  constructor(
    private readonly config: Config,
    private readonly outbox: Outbox,
  ) {}

  get isOpenMode(): boolean {
    return this.config.adminKey === null;
  }

  refuseFaults({ url, events = [] }: UpdateWebhookInput): void {
    const message = url === undefined ? null : this.urlFault(url);
    refuseIfAny([
      ...(message === null ? [] : [{ path: 'url', message }]),
      ...this.eventFaults(events),
    ]);
  }

  /** A name is not looked up here: what counts is where it leads at each connection. */
  private urlFault(text: string): string | null {
    if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
      return 'Must be an http or https URL, such as https://games.example/hooks.';
    }
    const { hostname } = new URL(text);
    const policy = { allowsLoopback: this.isOpenMode, allowList: this.config.webhooks.allowList };
    return isRefusedLiteral(hostname, policy) ? refusalOf(hostname) : null;
  }

  private eventFaults(events: readonly string[]): Fault[] {
    const types = this.outbox.eventTypes();
    return events
      .filter((event) => !types.includes(event))
      .map((event) => ({
        path: 'events',
        message: `Each item must be one of ${types.join(', ')}, not ${quote(event)}.`,
      }));
  }
}
