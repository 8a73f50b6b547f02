import { setTimeout as sleep } from 'node:timers/promises';

/** Repeats a check until it stops throwing. The limit only keeps a failing test from hanging. */
export async function eventually<Value>(check: () => Promise<Value> | Value, seconds = 60) {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(50);
    }
  }
}
