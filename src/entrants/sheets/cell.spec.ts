import fc from 'fast-check';
import { readCell, writeCell } from './cell.js';
import type { Column } from './column.js';

const column = (type: Column['type'], more = {}): Column => ({ name: 'cell', type, ...more });

test.each([
  ['5', column('integer'), 5],
  ['5.0', column('integer'), 5],
  ['0,75', column('number'), 0.75],
  ['0.500', column('number'), 0.5],
  ['60 %', column('integer', { name: 'accuracyPercent' }), 60],
  ['Yes', column('boolean'), true],
  ['FALSE', column('boolean'), false],
  ['raise dead', column('text', { choices: ['RAISE_DEAD'] }), 'RAISE_DEAD'],
  ["'Tis", column('text'), "'Tis"],
])('reads %s', (cell, kind, value) => {
  expect(readCell(cell, kind)).toBe(value);
});

test.each([
  ['1.000', column('integer'), /thousands/],
  ['2.5', column('integer'), /not a whole number/],
  ['1e3', column('integer'), /not a whole number/],
  ['5%', column('integer'), /not a whole number/],
  ['maybe', column('boolean'), /neither yes nor no/],
  ['middle', column('text', { choices: ['FRONT', 'BACK'] }), /not one of FRONT, BACK/],
])('refuses %s', (cell, kind, message) => {
  expect(() => readCell(cell, kind)).toThrow(message);
});

test('any text is written as no formula, and reads back the same', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."='+-@a1("), minLength: 1 }), (text) => {
      expect(writeCell(text)).not.toMatch(/^[=+\-@]/);
      expect(readCell(writeCell(text), column('text'))).toBe(text);
    }),
    { seed: 1 },
  );
});
