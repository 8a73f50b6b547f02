import { Injectable } from '@nestjs/common';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import type { Caller } from '../platform/caller.js';
import { Config } from '../platform/config/config.js';
import { TryLater } from '../platform/errors/domain-error.js';

/** Counts in this process's memory, so that it costs no round trip and works with Redis down. */
@Injectable()
export class RateLimit {
  private readonly limiter: RateLimiterMemory;

  constructor(private readonly config: Config) {
    this.limiter = new RateLimiterMemory({ points: config.requestsPerMinute, duration: 60 });
  }

  /** A request with no valid key counts against the address that it came from. */
  async count(caller: Caller | undefined, address: string | undefined): Promise<void> {
    try {
      await this.limiter.consume(caller ? allowanceOf(caller) : `address ${address ?? ''}`);
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      throw new TryLater(
        'RATE_LIMITED',
        `That is more than the limit of ${this.config.requestsPerMinute} requests a minute.`,
        Math.max(1, Math.ceil(refusal.msBeforeNext / 1000)),
      );
    }
  }
}

/** Whose allowance a caller uses. A user or a link has its own, and so locks nobody else out. */
export function allowanceOf({ workspaceId, userId, sharedRunId, sharedLeagueId }: Caller): string {
  if (userId !== null) return `user ${userId}`;
  const sharedId = sharedRunId ?? sharedLeagueId;
  return sharedId === null ? `workspace ${workspaceId}` : `link ${sharedId}`;
}
