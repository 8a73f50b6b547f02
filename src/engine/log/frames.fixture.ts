import fc from 'fast-check';
import type { Frame } from '../frame.js';

/** −0 is left out: JSON has no such number. */
export const anyNumber = fc
  .oneof(
    fc.integer({ min: -3, max: 3 }),
    fc.integer({ min: -4000, max: 4000 }).map((tenths) => tenths / 10),
    fc.integer().map((hundredths) => hundredths / 100),
    fc.integer(),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
  )
  .map((number) => number + 0);

export const word = fc.oneof(
  fc.constantFrom('a', 'b'),
  fc.string({ maxLength: 9 }),
  fc.string({ unit: 'binary', maxLength: 3 }),
);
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

/** Makes a frame of the one before, with a single value of an entity or a stat changed. */
const nudge = fc
  .tuple(fc.nat(), fc.nat(), entity, stat)
  .map(([place, choice, otherEntity, otherStat]) => (before: Frame): Frame => {
    const frame: Frame = JSON.parse(JSON.stringify(before));
    const one = frame.entities[place % frame.entities.length];
    const parts = one ? [one, ...one.stats] : [];
    const fields = parts.flatMap((part) => Object.keys(part).map((key) => ({ part, key })));
    const field = fields[choice % fields.length];
    const other: Record<string, unknown> = { ...otherEntity, ...otherStat };
    if (field) Object.assign(field.part, { [field.key]: other[field.key] });
    return frame;
  });

/** Frames that stand still, change in one value, or change altogether. */
export const anyFrames: fc.Arbitrary<Frame[]> = fc
  .array(fc.tuple(anyFrame, fc.array(nudge, { maxLength: 8 }), fc.constantFrom(1, 1, 2, 20)), {
    minLength: 1,
    maxLength: 5,
  })
  .map((stretches) =>
    stretches.flatMap(([first, nudges, times]) => {
      const frames: Frame[] = Array(times).fill(first);
      for (const next of nudges) frames.push(next(frames.at(-1)!));
      return frames;
    }),
  );
