import { setTimeout as sleep } from 'node:timers/promises';
import { BATTLE } from '../support/match-ups.js';
import { figure } from '../support/report.js';
import { THREADS } from '../support/scrimmage.js';
import { median } from '../support/timing.js';

const ROUNDS = 7;
const SETTLING_MILLISECONDS = 500;
const CHOIR = { members: Array(100).fill({ class: 'BARD' }) };
/** No one can win it, and it takes seconds to play. */
const LONG_MATCH = { rpg: { home: CHOIR, away: CHOIR, rules: { maxActions: 10_000 } } };

const STOPS = {
  Cancelled: (server, path) => server.post(`${path}/cancel`),
  Paused: (server, path) => server.post(`${path}/pause`),
  Deleted: (server, path) => server.delete(path),
};

export async function measure(report, servers) {
  const server = await servers.onSqlite();
  for (const [how, stop] of Object.entries(STOPS)) {
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push(await delaysAfter(stop, server));
    const typical = (delay) => figure(median(rounds.map((delays) => delays[delay])), ' ms');
    report.add({
      'A running match is': how,
      'Its work stops after': typical('stopped'),
      'A waiting match is complete after': typical('nextCompleted'),
    });
  }
}

/** Fills every thread, puts a short match behind them, and stops the work of one. */
async function delaysAfter(stop, server) {
  const paths = [];
  while (paths.length < THREADS) {
    paths.push(`/v1/matches/${(await server.post('/v1/matches', { game: LONG_MATCH })).id}`);
  }
  await sleep(SETTLING_MILLISECONDS);
  const next = await server.post('/v1/matches', { game: BATTLE });
  const start = Date.now();
  await stop(server, paths[0]);
  await server.completed('/v1/matches', next);
  const nextCompleted = Date.now() - start;
  const { threadEndedAt } = await server.usage();
  if (threadEndedAt < start) throw new Error('No thread was stopped.');

  for (const path of paths.slice(1)) await server.post(`${path}/cancel`);
  await sleep(SETTLING_MILLISECONDS);
  return { stopped: threadEndedAt - start, nextCompleted };
}
