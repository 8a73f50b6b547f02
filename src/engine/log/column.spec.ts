import fc from 'fast-check';
import { ColumnPacker, columnReader, type Column } from './column.js';
import { anyNumber } from './frames.fixture.js';
import { DamagedLogError } from './match-log.js';

function packColumn(cells: number[]): Column<number> {
  const packer = new ColumnPacker(cells[0]!);
  cells.forEach((cell, row) => {
    if (row > 0 && cell !== cells[row - 1]) packer.change(row, cell);
  });
  return packer.pack(cells.length);
}

function read(column: Column<number>, length: number): number[] {
  return Array.from({ length }, columnReader(column));
}

describe('a column', () => {
  it.each<[string, number[], Column<number>]>([
    ['a constant', [7, 7, 7], 7],
    ['tenths', [1.5, 1.6, 1.4, 3], { scale: 10, deltas: 'eCFgB' }],
    ['few changes', [...Array(15).fill(9), 4], { values: [9, 4], repeats: [15, 1] }],
    ['unrounded numbers', [1 / 3, 1e300], { values: [1 / 3, 1e300], repeats: [1, 1] }],
  ])('of %s keeps its stored form', (_, cells, column) => {
    expect(packColumn(cells)).toEqual(column);
    expect(read(column, cells.length)).toEqual(cells);
  });

  it('gives back any numbers', () => {
    const edges = fc.constantFrom(0xfffffff, -0xfffffff, 0x10000000, -0x10000000, 0x1fffffff, 0);
    const decimals = fc.integer({ min: -1e8, max: 1e8 }).map((number) => number / 1000);
    const lists = fc.oneof(
      ...[anyNumber, edges, decimals].map((one) => fc.array(one, { minLength: 1 })),
    );
    fc.assert(
      fc.property(lists, (cells) => {
        expect(read(JSON.parse(JSON.stringify(packColumn(cells))), cells.length)).toEqual(cells);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  it('stores −0 as 0', () => {
    expect(packColumn([-0, 0])).toBe(0);
    expect(read(packColumn([-0, 1, -0]), 3)).toEqual([0, 1, 0]);
  });

  it.each([NaN, Infinity])('refuses %d', (number) => {
    expect(() => packColumn([1, number])).toThrow(RangeError);
  });

  it.each<[string, Column<number>]>([
    ['too few deltas', { scale: 1, deltas: 'A' }],
    ['a delta cut short', { scale: 1, deltas: 'Ag' }],
    ['a foreign character', { scale: 1, deltas: 'Aé' }],
    ['an overlong delta', { scale: 1, deltas: 'AggggggA' }],
    ['too few repeats', { values: [1, 2], repeats: [1] }],
    ['too few values', { values: [1], repeats: [1, 1] }],
  ])('with %s is damaged', (_, column) => {
    expect(() => read(column, 2)).toThrow(DamagedLogError);
  });
});
