interface Share<Value> {
  value: Promise<Value>;
  users: number;
  stopper: AbortController;
}

/** Does a piece of work once for all who want it at the same time, and stops it when none is left. */
export class SharedWork<Value> {
  private readonly shares = new Map<string, Share<Value>>();

  /** The value is kept for others until the user's signal aborts, which in the end it must. */
  use(
    key: string,
    user: AbortSignal,
    work: (signal: AbortSignal) => Promise<Value>,
  ): Promise<Value> {
    user.throwIfAborted();
    const share = this.shares.get(key) ?? start(work);
    this.shares.set(key, share);
    share.users++;
    user.addEventListener('abort', () => {
      if (--share.users > 0) return;
      this.shares.delete(key);
      share.stopper.abort(user.reason);
    });
    return share.value;
  }
}

function start<Value>(work: (signal: AbortSignal) => Promise<Value>): Share<Value> {
  const stopper = new AbortController();
  return { value: work(stopper.signal), users: 0, stopper };
}
