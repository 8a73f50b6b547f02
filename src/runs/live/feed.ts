/** How long a quiet feed may go on after its key, token or link was revoked, or expired. */
export const RECHECK_MILLISECONDS = 15_000;

/**
 * Items that are made only as fast as their reader asks for them. Not a generator, because one
 * cannot be ended while it waits.
 */
export abstract class Feed<Item> implements AsyncIterableIterator<Item> {
  protected isClosed = false;
  private wake: (() => void) | null = null;

  /** Null ends the feed, and so does an error. */
  protected abstract nextItem(): Promise<Item | null>;

  /** Called once, however the feed ends. */
  protected abstract release(): void;

  [Symbol.asyncIterator](): this {
    return this;
  }

  async next(): Promise<IteratorResult<Item>> {
    try {
      const value = await this.nextItem();
      return value === null ? await this.return() : { done: false, value };
    } catch (error) {
      await this.return();
      throw error;
    }
  }

  return(): Promise<IteratorResult<Item>> {
    if (!this.isClosed) {
      this.isClosed = true;
      this.release();
      this.rouse();
    }
    return Promise.resolve({ done: true, value: undefined });
  }

  protected rouse(): void {
    this.wake?.();
  }

  protected async untilRoused(mostMilliseconds: number): Promise<void> {
    if (this.isClosed) return;
    const timer = setTimeout(() => this.rouse(), mostMilliseconds);
    await new Promise<void>((resolve) => (this.wake = resolve));
    clearTimeout(timer);
  }
}
