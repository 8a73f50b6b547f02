import fc from 'fast-check';
import { OrderPacker, orderReader } from './order-codec.js';

const tenths = fc.integer({ min: -9999, max: 9999 }).map((steps) => steps / 10);
const some = <Table extends Record<string, fc.Arbitrary<unknown>>>(table: Table) =>
  fc.record(table, { requiredKeys: [] }).filter((one) => Object.keys(one).length > 0);
const order = some({
  moveTo: fc.record({ x: tenths, y: tenths }),
  sprint: fc.boolean(),
  tag: fc.constantFrom('away-0', 'away-1'),
});
const tick = fc.record({
  HOME: fc.option(some({ 'home-0': order, 'home-1': order })),
  AWAY: fc.option(order),
});

test('gives back every order, through JSON', () => {
  fc.assert(
    fc.property(fc.array(tick, { minLength: 1, maxLength: 40 }), (ticks) => {
      const packer = new OrderPacker();
      for (const orders of ticks) packer.add(orders);
      const next = orderReader(JSON.parse(JSON.stringify(packer.pack())));
      expect(ticks.map(() => next())).toEqual(ticks);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('a path from a file reaches no prototype', () => {
  const paths = [
    ['__proto__', 'planted'],
    ['constructor', 'prototype', 'planted'],
  ];
  orderReader({ HOME: paths.map((path) => ({ path, given: 1, values: 1 })) })();
  expect({}).not.toHaveProperty('planted');
});
