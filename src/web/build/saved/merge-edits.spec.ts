import { mergeEdits } from './merge-edits.js';

const BASE = { name: 'Zap', color: 'teal', weaponId: 'saw' };

test('each keeps what only it changed, and the same change is no clash', () => {
  expect(
    mergeEdits<object>(BASE, { ...BASE, name: 'Zip', color: null }, { ...BASE, color: null }),
  ).toEqual({ merged: { ...BASE, name: 'Zip', color: null }, clashes: [] });
});

test('a part is never given both in place and by its id', () => {
  const mine = { ...BASE, weaponId: 'laser' };
  const theirs = { name: 'Zop', color: 'teal', weapon: { damage: 2 } };

  expect(mergeEdits<object>(BASE, mine, theirs)).toEqual({
    merged: { ...mine, name: 'Zop' },
    clashes: ['weapon'],
  });
});
