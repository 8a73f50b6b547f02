import { setTimeout as sleep } from 'node:timers/promises';
import { BATTLE } from '../support/match-ups.js';
import { percentile, secondsOf } from '../support/timing.js';

const READS = 1500;
const LONG_SEARCH = { seed: 'bench', game: { battleBots: {} } };

export async function measure(report, servers) {
  const server = await servers.onSqlite();
  const { id } = await server.complete('/v1/matches', { game: BATTLE });
  const readP99 = async () => {
    const seconds = [];
    while (seconds.length < READS) {
      seconds.push(await secondsOf(() => server.get(`/v1/matches/${id}`)));
      // Or the reader would take a core from the search.
      await sleep(2);
    }
    return 1000 * percentile(seconds, 99);
  };
  await readP99();
  const idle = await readP99();

  const search = await server.post('/v1/searches?wait=1', LONG_SEARCH);
  const busy = await readP99();
  // This is refused if the search has ended, and so did not fill the threads throughout.
  await server.post(`/v1/searches/${search.id}/cancel`);
  report.addRatio({
    work: 'p99 of reading a match during a search',
    ours: busy,
    beside: 'Idle',
    theirs: idle,
    unit: ' ms',
    atMost: 5,
  });
}
