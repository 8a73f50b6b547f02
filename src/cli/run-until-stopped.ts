import type { Server } from 'node:http';
import type { INestApplicationContext } from '@nestjs/common';
import { Retention } from '../app/retention/retention.js';
import { PlacementKeeper } from '../competition/ladder/placement-keeper.js';
import { LeagueSweeper } from '../competition/leagues/closing/league-sweeper.js';
import { Config } from '../platform/config/config.js';
import { succeedsWithin } from '../platform/deadline.js';
import { log } from '../platform/log.js';
import { RunWatcher } from '../runs/life-cycle/store/run-watcher.js';
import { RunSweeper } from '../runs/life-cycle/worker/run-sweeper.js';
import { RunWorker } from '../runs/life-cycle/worker/run-worker.js';
import { GraphQlSocket } from '../runs/live/graphql-socket.js';
import { NewsService } from '../runs/live/news.service.js';
import { WebhookDispatcher } from '../runs/webhooks/sending/dispatcher.js';

/** Time to close connections, on top of the grace that runs under way get. */
const CLOSING_SECONDS = 5;
const IDLE_CHECK_MILLISECONDS = 50;

/** The longest that a process takes to stop. */
export function secondsToStop({ shutdownGraceSeconds }: Config): number {
  return shutdownGraceSeconds + CLOSING_SECONDS;
}

/** Starts the background work, and on SIGINT or SIGTERM winds everything down and exits. */
export async function runUntilStopped(
  app: INestApplicationContext,
  server: Server | null,
): Promise<void> {
  app.get(Retention).start();
  await app.get(RunSweeper).start();
  app.get(RunWorker).start();
  app.get(PlacementKeeper).start();
  app.get(LeagueSweeper).start();
  app.get(WebhookDispatcher).start();

  let isStopping = false;
  // A repeat is ignored, because a terminal and npm both pass on one Ctrl-C.
  const stop = (signal: NodeJS.Signals): void => {
    if (isStopping) return;
    isStopping = true;
    log.info({ signal }, 'Stopping');
    void shutDown(app, server);
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
}

async function shutDown(app: INestApplicationContext, server: Server | null): Promise<never> {
  // A connection that is kept alive after its last answer would hold the server open.
  setInterval(() => server?.closeIdleConnections(), IDLE_CHECK_MILLISECONDS);
  const seconds = secondsToStop(app.get(Config));
  // Apollo waits for open requests before Nest gets round to these, so they are told first.
  app.get(NewsService).stop();
  const closing = Promise.all([
    app.get(GraphQlSocket).close(),
    app.get(RunWatcher).stop(),
    app.get(RunWorker).stop(),
    app.get(WebhookDispatcher).stop(),
    app.close(),
  ]);
  const isClean = await succeedsWithin(seconds * 1000, closing);
  if (!isClean)
    log.warn('Did not stop cleanly in time; the sweeper will take back unfinished runs');
  return process.exit(isClean ? 0 : 1);
}
