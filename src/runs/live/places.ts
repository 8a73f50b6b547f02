import { allowanceOf, hasUserLimits } from '../../access/rate-limit.js';
import type { Caller } from '../../platform/caller.js';
import { TryLater } from '../../platform/errors/domain-error.js';

const RETRY_SECONDS = 5;

/** Limits how many of something each allowance holds open in this process. */
export class Places {
  private readonly counts = new Map<string, number>();

  constructor(
    private readonly limit: number,
    private readonly limitOfUser: number,
    private readonly what: string,
  ) {}

  /** Gives the function that frees the place again. */
  take(caller: Caller): () => void {
    const allowance = allowanceOf(caller);
    const count = this.counts.get(allowance) ?? 0;
    const limit = hasUserLimits(caller) ? this.limitOfUser : this.limit;
    if (count >= limit) {
      throw new TryLater('RATE_LIMITED', `The limit is ${limit} ${this.what}.`, RETRY_SECONDS);
    }
    this.counts.set(allowance, count + 1);
    return () => {
      const left = this.counts.get(allowance)! - 1;
      if (left === 0) this.counts.delete(allowance);
      else this.counts.set(allowance, left);
    };
  }
}
