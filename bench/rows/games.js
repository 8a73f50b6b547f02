import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { MATCH_UPS, specOf } from '../support/match-ups.js';
import { figure } from '../support/report.js';

const MATCHES_A_DAY = 24_000_000;

export async function measure(report, servers) {
  const server = await servers.onSqlite();
  for (const [name, game] of Object.entries(MATCH_UPS)) {
    // A thread for each, so that no game runs on code that was compiled for another.
    const thread = new Worker(new URL('../support/game-rates.js', import.meta.url), {
      workerData: await specOf(server, game),
    });
    const [{ silent, logged, bytes }] = await once(thread, 'message');
    report.add({
      'On one thread': name,
      Silent: figure(silent, '/s'),
      Logged: figure(logged, '/s'),
      'Log, config and result': figure(bytes / 1000, ' kB'),
      'Cores for a million an hour': figure(MATCHES_A_DAY / 86_400 / logged),
      'A day of that': figure((bytes * MATCHES_A_DAY) / 1e9, ' GB'),
    });
  }
}
