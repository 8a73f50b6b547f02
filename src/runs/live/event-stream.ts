import type { Request, Response } from 'express';
import { classify } from '../../platform/errors/classify.js';
import { toProblem } from '../../platform/errors/problem.js';
import { pacedWriter } from '../../platform/http/paced-response.js';
import { hasEnded } from '../life-cycle/model/run-status.js';
import type { Feed } from './feed.js';
import type { RunFeed } from './run-feed.js';

const HEARTBEAT_MILLISECONDS = 15_000;
const FINAL_EVENT_ID = 'end';

/** Sends one run's feed, each event with the whole run. */
export async function sendUpdates(
  feed: RunFeed,
  request: Request,
  response: Response,
): Promise<void> {
  // An EventSource reconnects whenever a stream ends. Only a 204 tells it to stop.
  if (request.get('Last-Event-ID') !== FINAL_EVENT_ID)
    return sendEventStream(feed, response, hasEnded);
  await feed.return();
  response.status(204).end();
}

/** Sends a feed as server-sent events, each with one item as JSON. */
export async function sendEventStream<Item>(
  feed: Feed<Item>,
  response: Response,
  isFinal?: (item: Item) => boolean,
): Promise<void> {
  // No one would read it. Node also holds back the headers of a HEAD until its end.
  if (response.closed || response.req.method === 'HEAD') {
    await feed.return();
    response.type('text/event-stream').end();
    return;
  }
  response.writeHead(200, {
    'Content-Type': 'text/event-stream; charset=utf-8',
    // Keeps compression and proxies from holding events back.
    'Cache-Control': 'no-store, no-transform',
    'X-Accel-Buffering': 'no',
  });
  const heartbeat = setInterval(() => response.write(':\n\n'), HEARTBEAT_MILLISECONDS);
  response.on('close', () => void feed.return());
  const write = pacedWriter(response);
  try {
    for await (const item of feed) {
      await write(
        `${isFinal?.(item) ? `id: ${FINAL_EVENT_ID}\n` : ''}data: ${JSON.stringify(item)}\n\n`,
      );
    }
  } catch (error) {
    response.write(`event: problem\ndata: ${JSON.stringify(toProblem(classify(error)))}\n\n`);
  } finally {
    clearInterval(heartbeat);
    response.end();
  }
}
