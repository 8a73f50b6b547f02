import { quote } from '../../engine/input/fault.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import { keyword } from '../../engine/input/spelling.js';
import type { Column, Value } from './column.js';

/** A spreadsheet would run these. Apostrophes count too, so that adding one can be undone. */
const FORMULA = /^'*[=+\-@]/;
const TRUTHS = ['yes', 'y', 'true', '1', 'x'];
const FALSEHOODS = ['no', 'n', 'false', '0'];

export function writeCell(value: Value | undefined): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string' && FORMULA.test(value)) return `'${value}`;
  return String(value ?? '');
}

/** Reads a cell that is not empty. Its bounds are left to the checks that the API applies. */
export function readCell(cell: string, column: Column, hasPercentsAsShares = false): Value {
  const { name, type, format, choices } = column;
  if (type === 'boolean') return readTruth(cell);
  if (type === 'integer' || type === 'number') {
    if (!name.endsWith('Percent')) return readNumber(cell, type);
    const isShare = hasPercentsAsShares && Number(cell) <= 1;
    return readNumber(isShare ? `${Number(`${cell}e2`)}` : cell.replace(/\s*%$/, ''), type);
  }
  // CSS writes "Light Blue" as one word.
  if (format === 'color' && /^\p{L}+([\s_-]+\p{L}+)+$/u.test(cell)) return keyword(cell);
  if (!choices) return readText(cell);

  const choice = choices.find((known) => keyword(known) === keyword(cell));
  if (choice !== undefined) return choice;
  throw InvalidInput.at('', `${quote(cell)} is not one of ${choices.join(', ')}.`);
}

/** Undoes what `writeCell` does to a text. */
export function readText(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

function readTruth(cell: string): boolean {
  const word = cell.toLowerCase();
  if (TRUTHS.includes(word) || FALSEHOODS.includes(word)) return TRUTHS.includes(word);
  throw InvalidInput.at('', `${quote(cell)} is neither yes nor no.`);
}

function readNumber(cell: string, type: 'integer' | 'number'): number {
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(cell)) {
    throw InvalidInput.at(
      '',
      `${quote(cell)} could be in thousands or have decimals. Write it without a thousands separator.`,
    );
  }
  const number = /^[+-]?(\d+|\d*[.,]\d+)$/.test(cell) ? Number(cell.replace(',', '.')) : NaN;
  if (type === 'integer' ? Number.isInteger(number) : Number.isFinite(number)) return number;
  throw InvalidInput.at('', `${quote(cell)} is not a ${type === 'integer' ? 'whole ' : ''}number.`);
}
