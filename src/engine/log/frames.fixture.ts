import fc from 'fast-check';
import type { Frame } from '../frame.js';

/** −0 is left out: JSON has no such number. */
export const anyNumber = fc
  .oneof(
    fc.integer({ min: -3, max: 3 }),
    fc.integer({ min: -4000, max: 4000 }).map((tenths) => tenths / 10),
    fc.integer(),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
  )
  .map((number) => number + 0);

const word = fc.oneof(fc.constantFrom('a', 'b'), fc.string({ unit: 'binary', maxLength: 3 }));
const plain = { noNullPrototype: true };
const stat = fc.record({ name: word, value: anyNumber, max: fc.option(anyNumber) }, plain);
const entity = fc.record(
  {
    id: word,
    kind: word,
    side: fc.constantFrom('HOME', 'AWAY', null),
    x: anyNumber,
    y: anyNumber,
    heading: anyNumber,
    activity: word,
    stats: fc.array(stat, { maxLength: 3 }),
  },
  plain,
);

export const anyFrame: fc.Arbitrary<Frame> = fc.record(
  {
    tick: fc.nat(),
    homeScore: anyNumber,
    awayScore: anyNumber,
    entities: fc.array(entity, { maxLength: 4 }),
  },
  plain,
);
