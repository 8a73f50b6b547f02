import { BATTLE, specOf, trialPlayer } from '../support/match-ups.js';
import { THREADS } from '../support/scrimmage.js';
import { rateOf, secondsOf } from '../support/timing.js';

const TRIALS = 25_000_000;

export async function measure(report, servers) {
  const server = await servers.onSqlite();
  const playTrial = trialPlayer(await specOf(server, BATTLE));
  // Without swapping sides, so that both play the same battles.
  const experiment = (trials) =>
    server.complete('/v1/experiments', { seed: 'bench', trials, swapSides: false, game: BATTLE });
  await experiment(TRIALS / 10);
  const before = rateOf(playTrial, 1.5);
  const seconds = await secondsOf(() => experiment(TRIALS));
  report.addRatio({
    work: `A long experiment through the API, ${THREADS} threads`,
    ours: TRIALS / seconds,
    beside: 'The bare engine on one',
    theirs: (before + rateOf(playTrial, 1.5)) / 2,
    unit: '/s',
    atLeast: 1.6,
  });
}
