import { createServer, type Server } from 'node:http';
import express from 'express';
import type { Health } from './health.js';

/** The two health routes and nothing else, for a process that serves no API. */
export function healthServer(health: Health): Server {
  const app = express().disable('x-powered-by');
  app.get('/health/live', (_request, response) => response.json({ live: true }));
  app.get('/health/ready', async (_request, response) => {
    const readiness = await health.readiness();
    response.status(readiness.ready ? 200 : 503).json(readiness);
  });
  return createServer(app);
}
