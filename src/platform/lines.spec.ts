import { Lines } from './lines.js';

test('a long line holds up no other, and goes on after a failure', async () => {
  const lines = new Lines();
  const started: string[] = [];
  const join = (line: string, name: string) =>
    lines.join(line, async () => {
      started.push(name);
      if (name === 'a1') throw new Error('Failed.');
    });

  const results = await Promise.allSettled([join('a', 'a1'), join('a', 'a2'), join('b', 'b1')]);

  expect(started).toEqual(['a1', 'b1', 'a2']);
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'fulfilled', 'fulfilled']);
});

test('a wide line runs as many tasks at once as it is wide', async () => {
  const lines = new Lines();
  const together: number[] = [];
  let running = 0;
  const task = async () => {
    together.push(++running);
    await Promise.resolve();
    running--;
  };

  await Promise.all(Array.from({ length: 10 }, () => lines.join('a', task, 3)));

  expect([together.length, Math.max(...together)]).toEqual([10, 3]);
});
