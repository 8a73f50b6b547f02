import type { Cells } from '../../engine/game-support.js';
import { quote } from '../../engine/input/fault.js';
import { nameKey } from '../../engine/input/spelling.js';
import type { SheetEntrant, SheetImport } from '../sheets/sheet-format.js';
import type { PartKind } from './part-kind.js';

/** What a sheet says of one bot's chassis or weapon. */
export interface PartCells {
  name: string | undefined;
  numbers: Cells;
  /** Whether other rows name the same part. */
  isShared: boolean;
}

/** A named part's numbers can stand on any of the rows that name it, and must agree. */
export function partCells(
  kind: PartKind<object>,
  bot: SheetEntrant,
  { entrants, columns, faults }: SheetImport,
): PartCells {
  const name = bot.values[kind.noun]?.toString();
  const rows = entrants.filter(({ values }) => {
    const other = values[kind.noun];
    return name !== undefined && other !== undefined && nameKey(String(other)) === nameKey(name);
  });
  const numbers: Cells = {};
  for (const [stat, fallback] of Object.entries<number>(
    kind.numbersOf() as Record<string, number>,
  )) {
    const own = bot.values[stat];
    const source = rows.find(({ values }) => values[stat] !== undefined);
    const value = source?.values[stat] ?? own;
    if (source && own !== undefined && own !== value) {
      const conflict = `Is ${String(own)} here, but ${String(value)} for ${quote(name!)} on line ${source.line}.`;
      faults.add(bot.line, stat, conflict);
    }
    if (value !== undefined) numbers[stat] = value;
    else if (name === undefined && columns.has(stat)) numbers[stat] = fallback;
  }
  return { name, numbers, isShared: rows.length > 1 };
}
