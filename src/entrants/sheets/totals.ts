import { keyword, nameKey } from '../../engine/input/spelling.js';
import { RECORD_COLUMNS } from './column.js';
import type { Sheet } from './read-sheet.js';
import type { SheetEntrant, SheetRow } from './sheet-format.js';

const TOTAL = /^((grand|sub)?totals?|sum)$/;

/** The rows with a name such as "Total" that has only numbers wherever it stands, among other rows. */
export function totalsIn({ format, rows }: Sheet): Set<SheetRow> {
  const nameOf = ({ values }: SheetRow): string => nameKey(String(values[format.nameColumn.name]));
  const suspects = rows.filter((row) => TOTAL.test(keyword(nameOf(row))));
  if (suspects.length === rows.length) return new Set();
  const genuine = new Set(suspects.filter((row) => !hasOnlyNumbers(row)).map(nameOf));
  return new Set(suspects.filter((row) => !genuine.has(nameOf(row))));
}

/** Under any other name, only its sums give a row of totals away. They may be chance, so it stays. */
export function warnOfSums(entrants: readonly SheetEntrant[]): void {
  const last = entrants.at(-1);
  const others = entrants.slice(0, -1);
  if (!last || others.length < 2 || last.current || last.members.length > 0) return;
  const counted = RECORD_COLUMNS.map(({ name }) => name).filter((name) => last.values[name]);
  const sumOf = (name: string): number =>
    others.reduce((sum, { values }) => sum + Number(values[name] ?? 0), 0);
  if (counted.length === 0 || counted.some((name) => last.values[name] !== sumOf(name))) return;
  const message = 'Its record is the sum of the others. If it is a row of totals, remove it.';
  last.warnings.push({ line: last.line, message });
}

/** Apart from its name. */
function hasOnlyNumbers({ values }: SheetRow): boolean {
  const cells = Object.values(values);
  return cells.length > 1 && cells.filter((value) => typeof value === 'string').length === 1;
}
