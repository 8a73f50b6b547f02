// Runs in a thread. It answers each message with the microseconds that a silent tick takes.
import { parentPort, workerData as spec } from 'node:worker_threads';
import { trialPlayer } from './match-ups.js';

const ROUND_MICROSECONDS = 150_000;
const WARM_UP_ROUNDS = 4;

const play = trialPlayer(spec);
let trial = 0;

/** In processor time, which a busy machine does not stretch. Only one thread works at a time. */
function round() {
  const start = process.cpuUsage();
  let [ticks, spent] = [0, 0];
  // In growing steps, so that reading the clock costs next to nothing.
  for (let step = 1; spent < ROUND_MICROSECONDS; step += 1 + (step >> 2)) {
    for (let left = step; left > 0; left--) ticks += play(trial++).ticks;
    const { user, system } = process.cpuUsage(start);
    spent = user + system;
  }
  return spent / ticks;
}

parentPort.on('message', () => {
  if (trial === 0) for (let left = WARM_UP_ROUNDS; left > 0; left--) round();
  parentPort.postMessage(round());
});
