import {
  boolean,
  choice,
  color,
  document,
  integer,
  json,
  name,
  number,
  object,
  scalar,
  text,
  type Field,
} from './fields.js';
import { describeFault, InvalidInput } from './invalid-input.js';
import { readShape } from './read-shape.js';

function answer(field: Field, value: unknown): unknown {
  try {
    return readShape({ fields: { it: field } }, { it: value }).it;
  } catch (error) {
    if (!(error instanceof InvalidInput)) throw error;
    return error.faults.map(describeFault).join('\n');
  }
}

const PAIR = { min: 1, max: 2 };

test.each<[string, Field, unknown[], unknown[], string]>([
  [
    'integer',
    integer('', PAIR),
    [1, 2],
    [0, 3, 1.5, '1', NaN, [1]],
    'Must be a whole number from 1 to 2.',
  ],
  [
    'number',
    number('', PAIR),
    [1, 1.5, 2],
    [0.99, 2.01, Infinity, true],
    'Must be a number from 1 to 2.',
  ],
  [
    'multiple',
    integer('', { min: 0, max: 30, step: 10 }),
    [0, 30],
    [5],
    'Must be a multiple of 10, from 0 to 30.',
  ],
  ['boolean', boolean(''), [true, false], [0, 'true'], 'Must be true or false.'],
  [
    'text',
    text('', PAIR),
    ['a', '😀😀', '❤️❤️'],
    ['', 'abc', 1],
    'Must be text of 1 to 2 characters.',
  ],
  [
    'plain text',
    text('', PAIR),
    ['é'],
    ['\0', '\n', '\ud800'],
    'Must not contain control characters (such as NUL or a line break) or broken Unicode.',
  ],
  [
    'document',
    document('', { max: 2 }),
    ['', 'a\n'],
    ['abc'],
    'Must be text of at most 2 characters.',
  ],
  ['choice', choice('', ['A', 'B']), ['A', 'B'], ['a', ['A']], 'Must be one of A, B.'],
  [
    'colour',
    color(''),
    ['Teal', '#abc', '#1e90ff'],
    ['#abcd', 'constructor', 1],
    'Must be a CSS colour name, such as "teal", or a hex colour, such as "#1e90ff".',
  ],
  [
    'JSON',
    json('', { max: 9 }),
    [{ a: 'b' }],
    [{ a: 'é' }, [], 'x'],
    'Must be a JSON object of at most 9 bytes, nested at most 8 deep.',
  ],
  [
    'scalar',
    scalar(''),
    [0, '', false],
    [{}, []],
    'Only a number, a text, true or false can stand here.',
  ],
  [
    'list',
    integer('', { ...PAIR, list: PAIR }),
    [[1], [1, 2]],
    [[], [1, 1, 1], 1, 'ab'],
    'Must be a list of 1 to 2 items.',
  ],
  [
    'list item',
    integer('', { ...PAIR, list: PAIR }),
    [[2]],
    [[1, 3], [null]],
    'Each item must be a whole number from 1 to 2.',
  ],
])('a %s is held to its bounds', (_kind, field, good, bad, message) => {
  expect(good.map((value) => answer(field, value))).toEqual(good);
  expect(bad.map((value) => answer(field, value))).toEqual(bad.map(() => `it: ${message}`));
});

test('null is absence, but for a field that it clears', () => {
  expect(answer(name(''), null)).toBe('it: Is required.');
  expect(answer(name('', { optional: true }), null)).toBeUndefined();
  expect(answer(name('', { clearable: true }), null)).toBeNull();
});

test('a name loses the spaces around it before it is checked', () => {
  expect(answer(name(''), ' Zap ')).toBe('Zap');
  expect(answer(name(''), ' ')).toBe('it: Must be text of 1 to 100 characters.');
});

test('an object names its unknown fields, and a choice of one takes exactly one', () => {
  const either = boolean('', { optional: true });
  const field = object('', { fields: { a: either, b: either }, isOneOf: true });

  expect(answer(field, { a: true })).toEqual({ a: true });
  expect(answer(field, { a: true, b: true })).toBe('it: Must have exactly one of a, b.');
  expect(answer(field, { constructor: 1 })).toBe(
    'it.constructor: Unknown field "constructor". The fields here are a, b.',
  );
});
