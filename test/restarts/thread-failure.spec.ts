import { Deployment } from '../support/deployment.js';
import { logOf } from '../support/observation.js';
import { DEMO_MATCH } from '../support/rpg-inputs.js';
import { useScratchFolder } from '../support/scratch-folder.js';

const scratch = useScratchFolder();
const deployment = new Deployment({ WORKER_THREADS: '1' });
afterAll(() => deployment.dispose());

test('threads that cannot start end no process, and their match is played by the next', async () => {
  // The first thread is given the match before it has started. Its replacement is not.
  const fuses = JSON.stringify([scratch.write('first', ''), scratch.write('second', '')]);
  const preload = scratch.write(
    'fail-twice.cjs',
    `const fs = require('node:fs');
    const fuse = ${fuses}.find((path) => fs.existsSync(path));
    if (!require('node:worker_threads').isMainThread && fuse) {
      fs.rmSync(fuse);
      throw new Error('No such priority.');
    }`,
  );
  await deployment.start({ NODE_OPTIONS: `--require ${JSON.stringify(preload)}` });

  await deployment.api.play(DEMO_MATCH);

  expect(deployment.processes.flatMap(logOf)).toContainEqual(
    expect.objectContaining({
      msg: 'A thread failed outside any task',
      err: expect.objectContaining({ message: 'No such priority.' }),
    }),
  );
  expect(new Set(await deployment.stop())).toEqual(new Set([0]));
});
