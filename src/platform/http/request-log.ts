import type { Request, RequestHandler, Response } from 'express';
import { isId, newId } from '../ids.js';
import { log, withinRequest } from '../log.js';
import type { Identified } from './caller.decorator.js';

const WELL_FORMED_ID = /^[\w.:=+/-]{1,128}$/;
const ROUTE_WORD = /^[a-z\d.-]{0,24}$/;
const MAX_PATH_LENGTH = 200;
/** As nginx has it: the client left before the answer began. */
const CLIENT_LEFT = 499;

export interface FinishedRequest {
  method: string;
  /** A pattern such as `/v1/matches/:id`, so one of few values. */
  route: string;
  status: number;
  seconds: number;
}

/** Gives each request an id and, once it is over, one line in the log. Goes first of all. */
export function requestLog(onFinished?: (request: FinishedRequest) => void): RequestHandler {
  return (request: Request & Identified, response, next) => {
    const startedAt = performance.now();
    const given = request.get('X-Request-Id') ?? '';
    const requestId = WELL_FORMED_ID.test(given) ? given : newId();
    // Read now: Express rewrites the path on the way through mounted handlers.
    const { method, path } = request;
    response.set('X-Request-Id', requestId).once('close', () => {
      const milliseconds = performance.now() - startedAt;
      const outcome = { method, route: routeOf(request, path), status: statusOf(response) };
      log[path.startsWith('/health/') ? 'debug' : 'info'](
        {
          requestId,
          ...outcome,
          path: withoutSecrets(path),
          milliseconds: Math.round(milliseconds * 10) / 10,
          workspaceId: request.caller?.workspaceId,
          keyId: request.caller?.keyId ?? undefined,
        },
        'Request',
      );
      onFinished?.({ ...outcome, seconds: milliseconds / 1000 });
    });
    withinRequest(requestId, next);
  };
}

function routeOf(request: Request, path: string): string {
  if (path === '/graphql') return path;
  const pattern = (request.route as { path?: unknown } | undefined)?.path;
  return typeof pattern === 'string' ? pattern : 'other';
}

function statusOf(response: Response): number {
  return response.headersSent ? response.statusCode : CLIENT_LEFT;
}

/** Keeps only words and ids: a caller may well put a key where its id belongs. */
function withoutSecrets(path: string): string {
  return path
    .split('/')
    .map((part) => (ROUTE_WORD.test(part) || isId(part) ? part : '*'))
    .join('/')
    .slice(0, MAX_PATH_LENGTH);
}
