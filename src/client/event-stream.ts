import { EventSourceParserStream } from 'eventsource-parser/stream';
import { ScrimmageError } from './scrimmage-error.js';
import type { Schemas } from './types.js';

const RECONNECT_MILLISECONDS = 1000;

export interface FollowOptions {
  /** Stops following. The loop then throws the signal's reason. */
  signal?: AbortSignal;
  /** How often in a row to connect again, a second apart, before giving up. Default: 60. */
  maxReconnects?: number;
}

type Body = ReadableStream<Uint8Array<ArrayBuffer>> | null | undefined;

/**
 * The messages of a feed, which is opened again whenever it breaks off. Through `fetch`, because an
 * `EventSource` cannot send a key and Node 20 has none.
 */
export async function* messagesOf<Message>(
  open: () => Promise<Body>,
  { signal, maxReconnects = 60 }: FollowOptions,
): AsyncGenerator<Message, never> {
  for (let reconnects = 0; ; reconnects++) {
    try {
      for await (const message of readEvents(await open(), signal)) {
        yield message as Message;
        reconnects = 0;
      }
      throw new Error('The feed closed before its end.');
    } catch (error) {
      signal?.throwIfAborted();
      if (!mayPass(error) || reconnects >= maxReconnects) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, RECONNECT_MILLISECONDS));
  }
}

async function* readEvents(body: Body, signal?: AbortSignal): AsyncGenerator<unknown, void> {
  if (!body) return;
  // A reader, as Safari cannot iterate over a stream.
  const reader = body
    // Node's `fetch` stops heeding the signal once its request has been garbage-collected.
    .pipeThrough(new TextDecoderStream(), { signal })
    .pipeThrough(new EventSourceParserStream())
    .getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      const data: unknown = JSON.parse(next.value.data);
      if (next.value.event === 'problem') throw new ScrimmageError(data as Schemas['Problem']);
      yield data;
    }
  } finally {
    await reader.cancel().catch(() => undefined);
  }
}

function mayPass(error: unknown): boolean {
  return !(error instanceof ScrimmageError) || error.status === 429 || error.status >= 500;
}
