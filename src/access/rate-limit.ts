import { Injectable } from '@nestjs/common';
import type { Caller } from '../platform/caller.js';
import { Config } from '../platform/config/config.js';
import { PerMinute } from '../platform/per-minute.js';

/** Counts in this process's memory, so that it costs no round trip and works with Redis down. */
@Injectable()
export class RateLimit {
  private readonly limiter: PerMinute;
  private readonly userLimiter: PerMinute;

  constructor(config: Config) {
    this.limiter = requestLimit(config.requestsPerMinute);
    this.userLimiter = requestLimit(config.users.requestsPerMinute);
  }

  /** A request with no valid key counts against the address that it came from. */
  count(caller: Caller | undefined, address: string | undefined): Promise<void> {
    const limiter = caller && hasUserLimits(caller) ? this.userLimiter : this.limiter;
    return limiter.count(caller ? allowanceOf(caller) : `address ${address ?? ''}`);
  }
}

function requestLimit(most: number): PerMinute {
  return new PerMinute(most, `That is more than the limit of ${most} requests a minute.`);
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
