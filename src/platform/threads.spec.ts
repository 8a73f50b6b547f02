import { getPriority } from 'node:os';
import { readConfig } from './config/read-config.js';

// Threads load their entry by its URL, so it must be the compiled one.
const built = (path: string) => new URL(`../../dist/src/${path}`, import.meta.url).href;
const { niceIncrementOn, Threads } = await import(built('platform/threads.js'));

const LOWEST_PRIORITY = 19;

test.each([
  ['linux', 10],
  // THREAD_PRIORITY_BELOW_NORMAL. Windows has no priority 10.
  ['win32', -1],
  ['darwin', 0],
  ['freebsd', 0],
] as const)("on %s, a thread's priority is changed by %d", (platform, increment) => {
  expect(niceIncrementOn(platform)).toBe(increment);
});

(process.platform === 'linux' ? test : test.skip).each([
  [undefined, 0],
  ['low', 10],
  ['normal', 0],
])('THREAD_PRIORITY=%s lowers the threads by %d, and nothing else', async (THREAD_PRIORITY, by) => {
  const before = getPriority();
  const threads = new Threads(readConfig({ THREAD_PRIORITY }, 'tool'));
  const os = { url: 'node:os', tasks: { getPriority } };
  const inThread = await threads.run(os, 'getPriority', 0);
  await threads.onApplicationShutdown();

  expect(inThread).toBe(Math.min(before + by, LOWEST_PRIORITY));
  expect(getPriority()).toBe(before);
});
