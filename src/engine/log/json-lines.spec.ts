import fc from 'fast-check';
import { anyNumber } from './frames.fixture.js';
import { JsonLines } from './json-lines.js';

function expectAsJson(values: (string | number | boolean | null)[]): void {
  const lines = new JsonLines().openList();
  values.forEach((value) => lines.value(value));
  lines.closeList().endLine();
  expect(Buffer.from(lines.take()).toString()).toBe(`${JSON.stringify(values)}\n`);
}

describe('JSON lines spell as JSON.stringify does', () => {
  it('every hundredth from −200 to 200', () => {
    expectAsJson(Array.from({ length: 40_001 }, (_, index) => (index - 20_000) / 100));
  });

  it('numbers at the edges of the quick way', () => {
    const sizes = [0, 0.001, 0.005, 0.1 + 0.2, 1e-7, 5e-324, 1e21, 2 ** 32 / 100, NaN, Infinity];
    sizes.push(9_999_999.99, 1e7, 21_474_836.47, 21_474_836.48, 2 ** 31 - 1, 2 ** 31, 2 ** 32);
    expectAsJson(sizes.flatMap((size) => [size, -size]));
  });

  it('any numbers', () => {
    fc.assert(fc.property(fc.array(anyNumber), expectAsJson), { seed: 1, numRuns: 500 });
  });

  it('escapes, wide characters and halves of them', () => {
    const units = Array.from({ length: 300 }, (_, unit) => `a${String.fromCharCode(unit)}b`);
    expectAsJson([...units, '', '😀', '\ud83d', '\ude00x', '\u2028', true, false, null]);
  });

  it('texts that outgrow the buffer', () => {
    expectAsJson(['a'.repeat(50_000), '語'.repeat(90_000), '\0'.repeat(200_000)]);
  });
});
