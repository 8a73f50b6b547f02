import type { ApiClient } from '../api-client.js';
import { openSocket } from '../socket-client.js';
import { addressOf, ENTRANCES, type Entrance, type Request } from './call.js';
import { documentOf } from './contracts.js';

export const FEEDS = ENTRANCES.filter(({ isFeed }) => isFeed);

/** Opens a feed. Gives its first message, and the others as they come, each as text. */
export async function openFeed(entrance: Entrance, api: ApiClient, key: string, request: Request) {
  const messages = (entrance.name === entrance.field ? results : events)(
    entrance,
    api,
    key,
    request,
  );
  const first = String((await messages.next()).value);
  return { first, messages };
}

/** The messages up to the first that holds the text, or else to the feed's end. */
export async function readThrough(
  messages: AsyncIterable<string>,
  text: string,
): Promise<string[]> {
  const read = [];
  for await (const message of messages) {
    read.push(message);
    if (message.includes(text)) break;
  }
  return read;
}

async function* events({ name }: Entrance, api: ApiClient, key: string, request: Request) {
  const headers = { authorization: `Bearer ${key}` };
  const { body } = await fetch(api.origin + addressOf(name, request), { headers });
  let rest = '';
  for await (const text of body!.pipeThrough(new TextDecoderStream())) {
    const whole = (rest + text).split('\n\n');
    rest = whole.pop()!;
    yield* whole.filter((event) => event.includes('data:'));
  }
}

async function* results({ name }: Entrance, api: ApiClient, key: string, { id, query }: Request) {
  const socket = openSocket(api.origin, key);
  const operation = { query: documentOf(name), variables: { id, ...query } };
  try {
    for await (const result of socket.iterate(operation)) yield JSON.stringify(result);
  } catch (errors) {
    yield JSON.stringify({ errors });
  } finally {
    await socket.dispose();
  }
}
