import type { Cells } from '../../engine/game-support.js';
import { quote } from '../../engine/input/fault.js';
import { nameKey } from '../../engine/input/spelling.js';
import type { Tally } from '../records/records.js';
import { RECORD_COLUMNS, type Column } from './column.js';
import type { FaultList } from './fault-list.js';
import type { Sheet } from './read-sheet.js';
import type { SheetEntrant, SheetRow } from './sheet-format.js';

const MAX_ENTRANTS = 500;
const MAX_RECORD = 100_000_000;

/** Gathers the rows of each team or bot. A team's row with no name goes on from the row above. */
export function groupEntrants({ format, rows, faults, table }: Sheet): SheetEntrant[] {
  const { nameColumn, entrantColumns, memberColumns } = format;
  const hasMembers = memberColumns.length > 0;
  const entrants = new Map<string, SheetEntrant>();
  let previous: SheetEntrant | undefined;

  for (const row of rows) {
    const { line } = row;
    const name =
      row.values[nameColumn.name]?.toString() ?? (hasMembers ? previous?.name : undefined);
    if (name === undefined) {
      faults.add(line, nameColumn.name, 'Is required.');
      continue;
    }
    const entrant = entrants.get(nameKey(name)) ?? { line, name, values: {}, members: [] };
    if (!hasMembers && entrant.line !== line) {
      faults.add(line, nameColumn.name, `${quote(name)} is already on line ${entrant.line}.`);
      continue;
    }
    mergeInto(entrant, row, [...entrantColumns, ...RECORD_COLUMNS], faults);
    const member = pick(row.values, memberColumns);
    if (Object.keys(member).length > 0) entrant.members.push({ line, values: member });
    entrants.set(nameKey(name), entrant);
    previous = entrant;
  }

  if (rows.length === 0) faults.add(table.header.line, '', 'There are no rows below the headings.');
  const all = [...entrants.values()];
  const excess = all[MAX_ENTRANTS];
  if (excess)
    faults.add(excess.line, '', `A sheet may hold at most ${MAX_ENTRANTS} teams or bots.`);
  return all.slice(0, MAX_ENTRANTS);
}

/** Null where the sheet gives none. Without `drawn`, the games that are left over were draws. */
export function recordOf({ line, values }: SheetEntrant, faults: FaultList): Tally | null {
  const given = pick(values, RECORD_COLUMNS) as Partial<Tally & { played: number }>;
  if (Object.keys(given).length === 0) return null;
  for (const [column, count] of Object.entries(given)) {
    if (count < 0 || count > MAX_RECORD)
      faults.add(line, column, `Must be from 0 to ${MAX_RECORD}.`);
  }
  const { played, won = 0, lost = 0 } = given;
  const hasResults = given.won !== undefined && given.lost !== undefined;
  const drawn =
    given.drawn ?? (hasResults && played !== undefined ? Math.max(0, played - won - lost) : 0);
  if (played !== undefined && played !== won + lost + drawn) {
    faults.add(
      line,
      'played',
      `Is ${played}, but won, lost and drawn add up to ${won + lost + drawn}.`,
    );
  }
  return { won, lost, drawn };
}

function mergeInto(
  entrant: SheetEntrant,
  row: SheetRow,
  columns: Column[],
  faults: FaultList,
): void {
  for (const [column, value] of Object.entries(pick(row.values, columns))) {
    const earlier = (entrant.values[column] ??= value);
    if (value === undefined || nameKey(String(earlier)) === nameKey(String(value))) continue;
    const conflict = `Is ${quote(String(value))} here, but ${quote(String(earlier))} on an earlier row of ${quote(entrant.name)}.`;
    faults.add(row.line, column, conflict);
  }
}

function pick(values: Cells, columns: readonly Column[]): Cells {
  return Object.fromEntries(
    columns.filter(({ name }) => name in values).map(({ name }) => [name, values[name]]),
  );
}
