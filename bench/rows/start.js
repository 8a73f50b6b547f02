import { builtRelease, RELEASE_NAME } from '../peers/release.js';
import { mediansInTurn, secondsOf } from '../support/timing.js';

const ROUNDS = 5;

export async function measure(report, servers) {
  const both = [await servers.onSqlite(), await servers.onSqlite({ checkout: builtRelease() })];
  const [ours, theirs] = await mediansInTurn(
    ROUNDS,
    both.map((server) => () => restart(server)),
  );
  const work = 'Start to ready';
  report.addRatio({ work, ours, beside: RELEASE_NAME, theirs, unit: ' s', atMost: 0.5 });
}

async function restart(server) {
  await server.dispose();
  return secondsOf(async () => {
    await server.start();
    await server.get('/health/ready');
  });
}
