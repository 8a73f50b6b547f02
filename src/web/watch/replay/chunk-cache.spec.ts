import { setImmediate as settled } from 'node:timers/promises';
import { ChunkCache } from './chunk-cache.js';

function cacheOf(capacity: number) {
  const loads: { index: number; signal: AbortSignal; resolve: any; reject: any }[] = [];
  const seen = { changes: 0 };
  const cache = new ChunkCache<string>({
    capacity,
    load: (index, signal) =>
      new Promise((resolve, reject) => loads.push({ index, signal, resolve, reject })),
    onChange: () => seen.changes++,
  });
  const fetch = async (...indices: number[]) => {
    cache.want(indices);
    for (const { index, resolve } of loads) resolve(`chunk ${index}`);
    await settled();
  };
  return { cache, loads, seen, fetch };
}

test('loads each chunk once, in the order wanted', async () => {
  const { cache, loads, seen, fetch } = cacheOf(4);
  cache.want([5, 6, 4]);
  expect(cache.get(5)).toBeUndefined();
  await fetch(5, 6, 4);
  await fetch(6, 7, 5);

  expect(loads.map(({ index }) => index)).toEqual([5, 6, 4, 7]);
  expect(cache.get(4)).toBe('chunk 4');
  expect(seen.changes).toBe(4);
});

test('when full, forgets the chunk that was wanted longest ago', async () => {
  const { cache, fetch } = cacheOf(3);
  for (const index of [0, 1, 2, 0, 3]) await fetch(index);

  expect([0, 1, 2, 3].filter((index) => cache.get(index))).toEqual([0, 2, 3]);
});

test('gives up on a load that is no longer wanted, and ignores its answer', async () => {
  const { cache, loads, seen, fetch } = cacheOf(4);
  cache.want([0, 1]);
  await fetch(1, 9);

  expect(loads.map(({ signal }) => signal.aborted)).toEqual([true, false, false]);
  expect(cache.get(0)).toBeUndefined();
  expect(seen.changes).toBe(2);
});

test('keeps a failure until it is told to try again', async () => {
  const { cache, loads, fetch } = cacheOf(4);
  cache.want([0]);
  loads[0]!.reject(new Error('Offline'));
  await fetch(0);
  await fetch(0);
  expect(cache.errorAt(0)?.message).toBe('Offline');
  expect(loads).toHaveLength(1);

  cache.retry();
  await fetch(0);
  expect([cache.errorAt(0), cache.get(0)]).toEqual([undefined, 'chunk 0']);
});

test('tries a failed read-ahead once more when it is needed', async () => {
  const { cache, loads } = cacheOf(4);
  cache.want([0, 1]);
  for (let failures = 0; failures < 3; failures++) {
    loads.at(-1)!.reject(new Error('Offline'));
    await settled();
    cache.want([1, 0]);
  }

  expect(loads.map(({ index }) => index)).toEqual([0, 1, 1]);
  expect(cache.errorAt(1)?.message).toBe('Offline');
});

test('tells at once that a failure is being tried again', async () => {
  const { cache, loads, seen } = cacheOf(4);
  cache.want([0]);
  loads[0]!.reject(new Error('Offline'));
  await settled();
  cache.retry();

  expect([cache.errorAt(0), seen.changes]).toEqual([undefined, 2]);
});
