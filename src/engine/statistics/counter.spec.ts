import fc from 'fast-check';
import { Counter } from './counter.js';
import { addToHistogram, type Histogram } from './histogram.js';

test('a counter fills a histogram as adding each number would, however often it is moved', () => {
  const value = fc.oneof(fc.nat(5), fc.integer({ min: 9998, max: 10_011 }), fc.integer());
  fc.assert(
    fc.property(fc.array(fc.array(value)), (rounds) => {
      const counter = new Counter();
      const [counted, added]: [Histogram, Histogram] = [{}, {}];
      for (const values of rounds) {
        for (const [place, one] of values.entries()) {
          expect(counter.add(one) || values.indexOf(one) < place).toBe(true);
          addToHistogram(added, one);
        }
        counter.moveInto(counted);
      }
      expect(counted).toEqual(added);
    }),
    { seed: 1 },
  );
});
