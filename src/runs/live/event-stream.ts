import type { Request, Response } from 'express';
import { classify } from '../../platform/errors/classify.js';
import { toProblem } from '../../platform/errors/problem.js';
import { pacedWriter } from '../../platform/http/paced-response.js';
import { hasEnded } from '../life-cycle/model/run-status.js';
import type { RunFeed } from './run-feed.js';

const HEARTBEAT_MILLISECONDS = 15_000;
const FINAL_EVENT_ID = 'end';

/** Sends a feed as server-sent events, each with the whole run as JSON. */
export async function sendEventStream(
  feed: RunFeed,
  request: Request,
  response: Response,
): Promise<void> {
  // An EventSource reconnects whenever a stream ends. Only a 204 tells it to stop.
  if (request.get('Last-Event-ID') === FINAL_EVENT_ID || response.closed) {
    await feed.return();
    response.status(204).end();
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
    for await (const run of feed) {
      await write(
        `${hasEnded(run) ? `id: ${FINAL_EVENT_ID}\n` : ''}data: ${JSON.stringify(run)}\n\n`,
      );
    }
  } catch (error) {
    response.write(`event: problem\ndata: ${JSON.stringify(toProblem(classify(error)))}\n\n`);
  } finally {
    clearInterval(heartbeat);
    response.end();
  }
}
