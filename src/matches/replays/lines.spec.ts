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
