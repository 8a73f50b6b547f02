import type { Request, RequestHandler, Response } from 'express';
import { RequestBudget, type ByteLimits } from '../request-budget.js';
import type { Identified } from './caller.decorator.js';

/** A shorter answer is sent in one go. */
const LEAST_STREAMED_BYTES = 2 ** 18;

/** An answer that may be too large to hold. */
export interface Download {
  pieces: AsyncIterable<Uint8Array>;
  /** The bytes of all the pieces, which can take a pass over them to find. */
  measure: () => Promise<number>;
}

type Budgeted = Identified & { budget: RequestBudget };

/** Services find the budget on their caller. Introspection has none, and needs a budget too. */
export function withBudget(identity: Identified, budget: RequestBudget): Budgeted {
  return Object.assign(identity, {
    budget,
    caller: identity.caller && { ...identity.caller, budget },
  });
}

/** Gives each request a budget, which lasts until its answer has gone out or its caller has left. */
export function budgeted(limits: ByteLimits): RequestHandler {
  return (request: Request & Identified, response, next) => {
    const budget = new RequestBudget(limits, () => request.socket.destroy());
    withBudget(request, budget);
    if (response.closed) budget.close();
    response.once('close', () => budget.close());

    const end = response.end.bind(response) as (...parameters: unknown[]) => Response;
    response.end = (body?: unknown, ...rest: unknown[]): Response => {
      budget.answer(typeof body === 'string' || body instanceof Uint8Array ? body.length : 0);
      return end(body, ...rest);
    };
    next();
  };
}

/** Has a request wait for room, where its route would load this much without asking. */
export function reserving(bytesOf: (request: Request) => number): RequestHandler {
  return async (request: Request & Partial<Budgeted>, _response, next) => {
    const bytes = bytesOf(request);
    if (bytes > 0) await request.budget!.reserve(bytes);
    next();
  };
}

/** Gives a function that writes, and resolves once the reader is ready for more, or has left. */
export function pacedWriter(response: Response): (data: string | Uint8Array) => Promise<void> {
  let wake = (): void => undefined;
  // Listeners that stay, since compression passes those for `drain` on and cannot remove them.
  response.on('drain', () => wake()).on('close', () => wake());
  return (data) =>
    new Promise((resolve) => {
      wake = resolve;
      if (response.closed || response.write(data)) resolve();
    });
}

/** Asks for each piece only when the reader is ready for it. Early faults are answered as usual. */
export async function sendDownload(
  response: Response,
  headers: Record<string, string>,
  { pieces, measure }: Download,
): Promise<void> {
  const request = response.req;
  const write = pacedWriter(response);
  const opening: Uint8Array[] = [];
  let openingBytes = 0;
  for await (const piece of pieces) {
    if (!response.headersSent) {
      openingBytes += piece.length;
      if (openingBytes < LEAST_STREAMED_BYTES) {
        opening.push(piece);
        continue;
      }
      // Compression would drop the length.
      if (!mayBeCompressed(request)) response.set('Content-Length', String(await measure()));
      response.set(headers);
      if (request.fresh) return void response.send();
      if (request.method === 'HEAD') break;
      await write(Buffer.concat(opening.splice(0)));
    }
    await write(piece);
    if (response.closed) return;
  }
  if (openingBytes < LEAST_STREAMED_BYTES) response.set(headers).send(Buffer.concat(opening));
  else response.end();
}

function mayBeCompressed(request: Request): boolean {
  const encoding = request.acceptsEncodings('br', 'gzip', 'deflate', 'identity');
  return request.method !== 'HEAD' && encoding !== false && encoding !== 'identity';
}
