import { figure } from '../support/report.js';
import { THREADS } from '../support/scrimmage.js';
import { secondsOf } from '../support/timing.js';

const atGold = (gold) => ({ rpg: { rules: { gold } } });
const SEARCHES = {
  'The best RPG teams for 1,200 gold': { game: atGold(1200) },
  'The best bot': { game: { battleBots: {} } },
  'RPG teams for 5,000 gold, at a tenth of the effort': { game: atGold(5000), trials: 100_000 },
  'Capture the Flag, at a tenth of the effort': { game: { captureTheFlag: {} }, trials: 3000 },
  'Turbo Tag, at a tenth of the effort': { game: { turboTag: {} }, trials: 700 },
};

export async function measure(report, servers) {
  const server = await servers.onSqlite();
  for (const [name, input] of Object.entries(SEARCHES)) {
    const seconds = await secondsOf(() =>
      server.complete('/v1/searches', { seed: 'bench', ...input }),
    );
    report.add({ [`Search, on ${THREADS} threads`]: name, Time: figure(seconds, ' s') });
  }
}
