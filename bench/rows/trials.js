import { BATTLE } from '../support/match-ups.js';
import { secondsOf } from '../support/timing.js';

const TRIALS = 2_000_000;

export async function measure(report, servers) {
  const few = await experiment(await servers.onSqlite(), TRIALS);
  const many = await experiment(await servers.onSqlite(), 10 * TRIALS);
  for (const [work, cost, unit, atMost] of [
    ['Time at 10× the trials', 'seconds', ' s', 11],
    ['Peak memory at 10× the trials', 'peakMebibytes', ' MiB', 1.2],
  ]) {
    report.addRatio({ work, ours: many[cost], beside: '1×', theirs: few[cost], unit, atMost });
  }
}

/** Each on a new server, since a peak never falls. */
async function experiment(server, trials) {
  const play = (count) => server.complete('/v1/experiments', { trials: count, game: BATTLE });
  await play(TRIALS / 2);
  return { seconds: await secondsOf(() => play(trials)), ...(await server.usage()) };
}
