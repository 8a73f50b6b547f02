import { once } from 'node:events';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { builtRelease, RELEASE_NAME } from '../peers/release.js';
import { MATCH_UPS, specOf } from '../support/match-ups.js';

const FIELD_GAMES = ['captureTheFlag', 'turboTag'];

export async function measure(report, servers) {
  const released = pathToFileURL(
    path.join(builtRelease(), 'dist/src/replays/replay-tasks.js'),
  ).href;
  const server = await servers.onSqlite();
  for (const [name, game] of Object.entries(MATCH_UPS)) {
    const spec = await specOf(server, game);
    const thread = new Worker(new URL('../support/recording-rates.js', import.meta.url), {
      workerData: { spec, released },
    });
    const [[ours, theirs]] = await once(thread, 'message');
    const atLeast = FIELD_GAMES.includes(spec.game) ? 3 : 2;
    const work = `Playing and recording ${name}`;
    report.addRatio({ work, ours, beside: RELEASE_NAME, theirs, unit: '/s', atLeast });
  }
}
