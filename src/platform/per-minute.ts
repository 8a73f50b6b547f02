import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { TryLater } from './errors/domain-error.js';

/** Limits how often each of many may do something. It counts in this process's memory. */
export class PerMinute {
  private readonly limiter: RateLimiterMemory;

  constructor(
    private readonly most: number,
    private readonly refusal: string,
  ) {
    this.limiter = new RateLimiterMemory({ points: most, duration: 60 });
  }

  async count(who: string): Promise<void> {
    try {
      await this.limiter.consume(who);
    } catch (error) {
      throw error instanceof RateLimiterRes ? this.refuse(error) : error;
    }
  }

  /** Refuses as `count` would, but counts nothing. */
  async requireRoom(who: string): Promise<void> {
    const used = await this.limiter.get(who);
    if (used && used.consumedPoints >= this.most) throw this.refuse(used);
  }

  private refuse({ msBeforeNext }: RateLimiterRes): TryLater {
    return new TryLater('RATE_LIMITED', this.refusal, Math.max(1, Math.ceil(msBeforeNext / 1000)));
  }
}
