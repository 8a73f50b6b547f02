// Plays silent matches between two default teams, and prints how they went. Build first.
// Usage: node scripts/capture-the-flag-odds.js SIZE MATCHES [a role of HOME's to leave idle]
import { SeededRandom } from '../dist/src/engine/random.js';
import { playSilently } from '../dist/src/engine/runner.js';
import { captureTheFlag } from '../dist/src/games/capture-the-flag/game.js';
import { defaultRoster } from '../dist/src/games/capture-the-flag/rules/rosters.js';
import { DEFAULT_FLAG_RULES } from '../dist/src/games/capture-the-flag/rules/rules.js';

const [size, matches] = process.argv.slice(2, 4).map(Number);
const idleRole = process.argv[4];
const players = defaultRoster(size);
const config = {
  home: { players: players.map((one) => (one.role === idleRole ? { ...one, role: 'IDLE' } : one)) },
  away: { players },
  rules: DEFAULT_FLAG_RULES,
};

const results = Array.from({ length: matches }, (_, index) => {
  const { outcome, state, ticks } = playSilently(
    captureTheFlag,
    config,
    new SeededRandom(`odds/${index}`),
  );
  const { home, away } = captureTheFlag.statistics(state);
  const isEventful = home.catches + away.catches > 0 && home.rescues + away.rescues > 0;
  return { ...outcome, ticks, isEventful };
});
const count = (test) => results.filter(test).length;

console.log(
  JSON.stringify({
    homeShare: count(({ winner }) => winner === 'HOME') / count(({ winner }) => winner !== null),
    captured: count(({ reason }) => reason === 'FLAG_CAPTURED') / matches,
    withCatchAndRescue: count(({ isEventful }) => isEventful) / matches,
    meanTicks: Math.round(results.reduce((sum, { ticks }) => sum + ticks, 0) / matches),
    matchesPerCpuSecond: Math.round(matches / (process.cpuUsage().user / 1e6)),
  }),
);
