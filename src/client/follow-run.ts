import { EventSourceParserStream } from 'eventsource-parser/stream';
import { unwrap } from './client.js';
import { ScrimmageError } from './scrimmage-error.js';
import type { Runs, Schemas, ScrimmageClient } from './types.js';

const RECONNECT_MILLISECONDS = 1000;
const ENDED_STATUSES: readonly Schemas['RunStatus'][] = ['COMPLETED', 'FAILED', 'CANCELLED'];

export interface FollowOptions {
  /** Stops following. The loop then throws the signal's reason. */
  signal?: AbortSignal;
  /** How often in a row to connect again, a second apart, before giving up. Default: 60. */
  maxReconnects?: number;
}

export function hasEnded({ status }: { status: Schemas['RunStatus'] }): boolean {
  return ENDED_STATUSES.includes(status);
}

/**
 * Gives a run as it stands, then again at each change, until it has ended.
 * It outlasts a restart of the server.
 */
export async function* followRun<Kind extends keyof Runs>(
  client: ScrimmageClient,
  kind: Kind,
  id: string,
  { signal, maxReconnects = 60 }: FollowOptions = {},
): AsyncGenerator<Runs[Kind], void> {
  for (let reconnects = 0; ; reconnects++) {
    try {
      for await (const run of readFeed(client, kind, id, signal)) {
        yield run as Runs[Kind];
        if (hasEnded(run)) return;
        reconnects = 0;
      }
      throw new Error('The feed closed before the run had ended.');
    } catch (error) {
      signal?.throwIfAborted();
      if (!mayPass(error) || reconnects >= maxReconnects) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, RECONNECT_MILLISECONDS));
  }
}

/** Through `fetch`, because an `EventSource` cannot send a key and Node 20 has none. */
async function* readFeed(
  client: ScrimmageClient,
  kind: keyof Runs,
  id: string,
  signal?: AbortSignal,
): AsyncGenerator<Runs[keyof Runs], void> {
  const body = await unwrap(
    client.GET(`/v1/${kind}/{id}/updates`, { params: { path: { id } }, parseAs: 'stream', signal }),
  );
  if (!body) return;
  // A reader, as Safari cannot iterate over a stream.
  const reader = body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      const data: unknown = JSON.parse(next.value.data);
      if (next.value.event === 'problem') throw new ScrimmageError(data as Schemas['Problem']);
      yield data as Runs[keyof Runs];
    }
  } finally {
    await reader.cancel().catch(() => undefined);
  }
}

function mayPass(error: unknown): boolean {
  return !(error instanceof ScrimmageError) || error.status === 429 || error.status >= 500;
}
