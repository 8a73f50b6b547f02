// Runs in a thread, and measures the game that it is given.
import { parentPort, workerData as spec } from 'node:worker_threads';
import { record } from '../../dist/src/matches/logs/record-tasks.js';
import { trialPlayer } from './match-ups.js';
import { rateOf } from './timing.js';

const SIZED_MATCHES = 20;

const recordTrial = (trial) => record({ ...spec, seed: `bench/${trial}` });
const silent = rateOf(trialPlayer(spec), 1);
const logged = rateOf(recordTrial, 1.5);

let bytes = 0;
for (let trial = 0; trial < SIZED_MATCHES; trial++) {
  const { chunks, ...output } = recordTrial(trial);
  bytes += JSON.stringify([spec.config, output]).length;
  for (const { events, frames } of chunks) bytes += events.length + frames.length;
}
parentPort.postMessage({ silent, logged, bytes: bytes / SIZED_MATCHES });
