import { ScrimmageProcess } from '../support/scrimmage-process.js';
import { useScratchFolder } from '../support/scratch-folder.js';

const scratch = useScratchFolder();
const built = (path: string) =>
  JSON.stringify(new URL(`../../dist/src/${path}`, import.meta.url).href);

test('a thread that does nothing but compress can be ended at any moment', async () => {
  scratch.write(
    'tasks.mjs',
    `import { packText, unpackText } from ${built('matches/logs/packed-text.js')};
    export const start = () => null;
    export function compress() { for (;;) unpackText(packText('abc')); }`,
  );
  const main = scratch.write(
    'main.mjs',
    `import { setTimeout as sleep } from 'node:timers/promises';
    import { Threads } from ${built('platform/threads.js')};
    const threads = new Threads({ workerThreads: 1, threadPriority: 'normal' });
    const tasks = { url: new URL('tasks.mjs', import.meta.url).href };
    let stopped = 0;
    for (let round = 0; round < 40; round++) {
      await threads.run(tasks, 'start', null);
      const stop = new AbortController();
      const task = threads.run(tasks, 'compress', null, stop.signal).catch(() => stopped++);
      await sleep(5);
      if (round < 39) stop.abort();
      else await threads.onApplicationShutdown();
      await task;
    }
    console.log(stopped);`,
  );
  const running = new ScrimmageProcess([], {}, undefined, main);

  expect([await running.exited, running.stdout, running.stderr]).toEqual([0, '40\n', '']);
});
