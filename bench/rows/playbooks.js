import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { MATCH_UPS, specOf } from '../support/match-ups.js';
import { mediansInTurn } from '../support/timing.js';

const ROUNDS = 9;

export async function measure(report, servers) {
  const server = await servers.onSqlite();
  for (const [name, game] of Object.entries(MATCH_UPS)) {
    const classic = await specOf(server, game);
    const [home, away] = ['home', 'away'].map((key) => ({
      ...classic.config[key],
      playbook: 'VETERAN',
    }));
    const veteran = { ...classic, config: { ...classic.config, home, away } };
    // A thread for each, so that neither runs on code that was compiled for the other.
    const threads = [veteran, classic].map(
      (workerData) =>
        new Worker(new URL('../support/tick-cost.js', import.meta.url), { workerData }),
    );
    try {
      const [ours, theirs] = await mediansInTurn(
        ROUNDS,
        threads.map((thread) => async () => {
          thread.postMessage('measure');
          return (await once(thread, 'message'))[0];
        }),
      );
      const work = `A silent tick of VETERANs in ${name}`;
      report.addRatio({ work, ours, beside: 'CLASSIC', theirs, unit: ' µs', atMost: 3 });
    } finally {
      await Promise.all(threads.map((thread) => thread.terminate()));
    }
  }
}
