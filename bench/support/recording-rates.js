// Runs in a thread, and measures this build's recorder and the release's on the same matches.
import { parentPort, workerData } from 'node:worker_threads';
import { record } from '../../dist/src/matches/logs/record-tasks.js';
import { mediansInTurn, secondsOf } from './timing.js';

const ROUNDS = 7;
const WARM_UP_MILLISECONDS = 1500;

const { spec, released } = workerData;
const recorders = [record, (await import(released)).record];
const hashBy = (recorder, trial) => recorder({ ...spec, seed: `bench/${trial}` }).result.logHash;

// The warm-up also finds how many matches make a round.
let matches = 0;
for (const end = performance.now() + WARM_UP_MILLISECONDS; performance.now() < end; matches++) {
  const [ours, theirs] = recorders.map((recorder) => hashBy(recorder, matches));
  if (ours !== theirs) throw new Error(`The builds differ on the seed bench/${matches}.`);
}
const rateOf = (recorder) => async () => {
  const seconds = await secondsOf(() => {
    for (let trial = 0; trial < matches; trial++) hashBy(recorder, trial);
  });
  return matches / seconds;
};
parentPort.postMessage(await mediansInTurn(ROUNDS, recorders.map(rateOf)));
