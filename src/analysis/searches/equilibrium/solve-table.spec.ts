import fc from 'fast-check';
import { solveTable, worstScore } from './solve-table.js';

/** A table in which each pair's scores add up to 1, from those above the diagonal. */
function tableOf(size: number, above: (row: number, column: number) => number): number[][] {
  const places = [...Array(size).keys()];
  return places.map((row) =>
    places.map((column) =>
      row === column ? 0.5 : row < column ? above(row, column) : 1 - above(column, row),
    ),
  );
}

test('each throw of a weighted rock, paper, scissors gets the margin between the other two', () => {
  const shares = solveTable([
    [0.5, 0.4, 0.8],
    [0.6, 0.5, 0.1],
    [0.2, 0.9, 0.5],
  ]);

  expect(shares).toEqual([0.5, 0.375, 0.125].map((share) => expect.closeTo(share, 4)));
});

test('a build that beats all others gets everything, and so does the only one', () => {
  expect(solveTable(tableOf(4, (_row, column) => Number(column !== 3)))).toEqual([0, 0, 0, 1]);
  expect(solveTable([[0.5]])).toEqual([1]);
});

test('fewer rows than columns hedge against all of them', () => {
  const scores = [
    [1, 0, 0.9],
    [0.25, 0.5, 0.9],
  ];

  expect(solveTable(scores)).toEqual([expect.closeTo(0.2, 4), expect.closeTo(0.8, 4)]);
});

test('nothing beats the solution of a table that is full of sure wins, draws and twins', () => {
  const KINDS = 30;
  fc.assert(
    fc.property(
      fc.array(fc.nat(KINDS - 1), { minLength: 1, maxLength: 80, size: 'max' }),
      fc.array(fc.constantFrom(0, 0.5, 1), { minLength: KINDS ** 2, maxLength: KINDS ** 2 }),
      (kinds, results) => {
        const byKind = tableOf(KINDS, (row, column) => results[row * KINDS + column]!);
        const scores = kinds.map((row) => kinds.map((column) => byKind[row]![column]!));

        const shares = solveTable(scores);

        expect(Math.min(...shares)).toBeGreaterThanOrEqual(0);
        expect(shares.reduce((sum, share) => sum + share)).toBeCloseTo(1, 9);
        expect(worstScore(scores, shares)).toBeGreaterThan(0.4999);
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});
