import { Injectable } from '@nestjs/common';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import type { Caller } from '../platform/caller.js';
import { Config } from '../platform/config/config.js';
import { TryLater } from '../platform/errors/domain-error.js';

/** Counts in this process's memory, so that it costs no round trip and works with Redis down. */
@Injectable()
export class RateLimit {
  private readonly limiter: RateLimiterMemory;
  private readonly userLimiter: RateLimiterMemory;

  constructor(config: Config) {
    this.limiter = new RateLimiterMemory({ points: config.requestsPerMinute, duration: 60 });
    this.userLimiter = new RateLimiterMemory({
      points: config.users.requestsPerMinute,
      duration: 60,
    });
  }

  /** A request with no valid key counts against the address that it came from. */
  async count(caller: Caller | undefined, address: string | undefined): Promise<void> {
    const limiter = caller && hasUserLimits(caller) ? this.userLimiter : this.limiter;
    try {
      await limiter.consume(caller ? allowanceOf(caller) : `address ${address ?? ''}`);
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      throw new TryLater(
        'RATE_LIMITED',
        `That is more than the limit of ${limiter.points} requests a minute.`,
        Math.max(1, Math.ceil(refusal.msBeforeNext / 1000)),
      );
    }
  }
}

/** A user's links have them too, or making links would be a way round them. */
export function hasUserLimits({ userId, sharerId }: Caller): boolean {
  return userId !== null || sharerId !== null;
}

/** Whose allowance a caller uses. A user or a link has its own, and so locks nobody else out. */
export function allowanceOf(caller: Caller): string {
  const { workspaceId, userId, sharerId, sharedRunId, sharedLeagueId } = caller;
  if (userId !== null) return `user ${userId}`;
  if (sharerId !== null) return `links of ${sharerId}`;
  const sharedId = sharedRunId ?? sharedLeagueId;
  return sharedId === null ? `workspace ${workspaceId}` : `link ${sharedId}`;
}
