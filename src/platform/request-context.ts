import { AsyncLocalStorage } from 'node:async_hooks';

const requestIds = new AsyncLocalStorage<string | undefined>();

export function currentRequestId(): string | undefined {
  return requestIds.getStore();
}

/** Whatever the work logs, now or after a wait, carries the id. */
export function withinRequest(requestId: string, work: () => void): void {
  requestIds.run(requestId, work);
}

/** For background work that a request only wakes, and that would keep its id for good. */
export function outsideRequest<Value>(work: () => Value): Value {
  return requestIds.run(undefined, work);
}
