import type { Cells } from '../../engine/game-support.js';
import { quote } from '../../engine/input/fault.js';
import { nameKey } from '../../engine/input/spelling.js';
import { RECORD_COLUMNS, type Column } from './column.js';
import type { FaultList } from './fault-list.js';
import type { Sheet } from './read-sheet.js';
import { Roll } from './roll.js';
import type { SavedEntrant, SheetEntrant, SheetRow } from './sheet-format.js';
import { totalsIn, warnOfSums } from './totals.js';

const MAX_ENTRANTS = 500;

/**
 * Gathers the rows of each team or bot, and finds the saved one that it stands for. A team's row
 * with no name goes on from the row above.
 */
export function groupEntrants(
  sheet: Sheet,
  saved: readonly SavedEntrant[] = [],
  importerId: string | null = null,
): SheetEntrant[] {
  const { format, rows, faults, table } = sheet;
  const { nameColumn, entrantColumns, memberColumns } = format;
  const hasMembers = memberColumns.length > 0;
  const roll = new Roll(saved, importerId);
  const totals = totalsIn(sheet);
  let previous: SheetEntrant | undefined;

  for (const row of rows) {
    const { line, values } = row;
    const name = values[nameColumn.name]?.toString();
    if (name !== undefined && totals.has(row) && !roll.knows(name)) {
      const message = `${quote(name)} has only numbers, so it was passed over as a row of totals. If it is none, give it a "game" cell.`;
      sheet.warnings.push({ line, message });
      previous = undefined;
      continue;
    }
    const entrant = name === undefined ? previous : roll.enter(name, row);
    if (!entrant || (name === undefined && !hasMembers)) {
      faults.add(line, nameColumn.name, 'Is required.');
      continue;
    }
    if (!hasMembers && entrant.line !== line) {
      faults.add(line, nameColumn.name, `${quote(name!)} is already on line ${entrant.line}.`);
      continue;
    }
    mergeInto(entrant, row, [...entrantColumns, ...RECORD_COLUMNS], faults);
    const member = pick(values, memberColumns);
    if (Object.keys(member).length > 0) entrant.members.push({ line, values: member });
    previous = entrant;
  }

  if (rows.length === 0) faults.add(table.header.line, '', 'There are no rows below the headings.');
  const all = roll.entrants();
  const excess = all[MAX_ENTRANTS];
  if (excess)
    faults.add(excess.line, '', `A sheet may hold at most ${MAX_ENTRANTS} teams or bots.`);
  const entrants = all.slice(0, MAX_ENTRANTS);
  roll.findSaved(entrants);
  warnOfSums(entrants);
  for (const entrant of entrants) warnOfBareName(entrant);
  return entrants;
}

export function pick(values: Cells, columns: readonly Column[]): Cells {
  return Object.fromEntries(
    columns.filter(({ name }) => name in values).map(({ name }) => [name, values[name]]),
  );
}

function warnOfBareName({
  line,
  current,
  statesGame,
  values,
  members,
  warnings,
}: SheetEntrant): void {
  if (current || statesGame || members.length + Object.keys(values).length > 0) return;
  warnings.push({ line, message: 'Has nothing but a name. If it is a footnote, remove it.' });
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
