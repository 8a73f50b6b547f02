import { figure } from '../support/report.js';
import { THREADS } from '../support/scrimmage.js';
import { secondsOf } from '../support/timing.js';

const SEARCHES = {
  'The best RPG teams for 1,200 gold': { rpg: { rules: { gold: 1200 } } },
  'The best bot': { battleBots: {} },
};

export async function measure(report, servers) {
  const server = await servers.onSqlite();
  for (const [name, game] of Object.entries(SEARCHES)) {
    const seconds = await secondsOf(() => server.complete('/v1/searches', { seed: 'bench', game }));
    report.add({ [`Search, on ${THREADS} threads`]: name, Time: figure(seconds, ' s') });
  }
}
