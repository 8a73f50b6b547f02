import { createServer, type Server } from 'node:http';
import type { INestApplicationContext } from '@nestjs/common';
import express, { type ErrorRequestHandler, type Request, type RequestHandler } from 'express';
import { requireNeed } from '../access/access.guard.js';
import { FrontDoor } from '../access/front-door.js';
import { Config } from '../platform/config/config.js';
import { isLoopbackHost } from '../platform/config/loopback.js';
import { classify } from '../platform/errors/classify.js';
import { DomainError } from '../platform/errors/domain-error.js';
import { sendError } from '../platform/errors/error.filter.js';
import type { Identified } from '../platform/http/caller.decorator.js';
import { requestLog } from '../platform/http/request-log.js';
import { Health } from './health/health.js';
import { Metrics, METRICS_TYPE } from './metrics/metrics.js';

/** Health and metrics and nothing else, for a process that serves no API. */
export function workerServer(services: INestApplicationContext): Server {
  const frontDoor = services.get(FrontDoor);
  const metrics = services.get(Metrics);
  const app = express().disable('x-powered-by').use(requestLog(metrics.countRequest));
  app.get('/health/live', (_request, response) => response.json({ live: true }));
  app.get('/health/ready', async (_request, response) => {
    const readiness = await services.get(Health).readiness();
    response.status(readiness.ready ? 200 : 503).json(readiness);
  });
  app.use('/metrics', frontDoor.browserRules(), frontDoor.identification());
  app.get('/metrics', operatorOnly(services.get(Config)), async (_request, response) => {
    response.type(METRICS_TYPE).send(await metrics.render());
  });
  return createServer(app.use(answerError));
}

/** Unlike the API, a worker may listen beyond loopback with no key, for its health checks. */
function operatorOnly({ adminKey, host }: Config): RequestHandler {
  return (request: Request & Identified, _response, next) => {
    if (adminKey === null && !isLoopbackHost(host)) {
      throw new DomainError('FORBIDDEN', 'Set ADMIN_KEY to serve metrics beyond loopback.');
    }
    requireNeed(request.caller, 'ADMIN');
    next();
  };
}

const answerError: ErrorRequestHandler = (error, request, response, next) => {
  if (response.headersSent) next(error);
  else sendError(request, response, classify(error));
};
