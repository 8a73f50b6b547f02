// Runs in a thread, and gives the microseconds of a tick with the program and without it.
import { parentPort, workerData as program } from 'node:worker_threads';
import { nothingSaved } from '../../dist/src/engine/entry/saved.js';
import { SeededRandom } from '../../dist/src/engine/random.js';
import { silentPlayer } from '../../dist/src/engine/runner.js';
import { findGame } from '../../dist/src/games/registry.js';
import { planMatch } from '../../dist/src/matches/playing/plan-match.js';
import { loadPrograms } from '../../dist/src/sandbox/load.js';
import { localShelf } from '../../dist/src/sandbox/shelf.js';
import { mediansInTurn } from './timing.js';

const ROUNDS = 7;
const ROUND_MILLISECONDS = 500;
const WARM_UP_ROUNDS = 3;
const TEAM = { size: 6 };

/** Whole matches, so that each start of the program is shared among the ticks of its match. */
async function timerOf(home) {
  const shelf = localShelf();
  const input = { captureTheFlag: { home, away: TEAM } };
  const { game, spec } = await planMatch(input, 'bench', nothingSaved('The benchmark', shelf));
  const programs = await loadPrograms(shelf.sources);
  const play = silentPlayer(findGame(game), spec.config, { programs });
  let trial = 0;
  return () => {
    const start = performance.now();
    let allTicks = 0;
    while (performance.now() - start < ROUND_MILLISECONDS) {
      const seed = `bench/${trial++}`;
      const { outcome, ticks } = play(new SeededRandom(seed), seed);
      if (outcome.reason === 'FORFEIT') throw new Error(`The program forfeits the seed ${seed}.`);
      allTicks += ticks;
    }
    return (1000 * (performance.now() - start)) / allTicks;
  };
}

const timers = [await timerOf({ ...TEAM, program }), await timerOf(TEAM)];
await mediansInTurn(WARM_UP_ROUNDS, timers);
parentPort.postMessage(await mediansInTurn(ROUNDS, timers));
