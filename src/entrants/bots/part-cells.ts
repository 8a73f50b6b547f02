import type { Cells } from '../../engine/game-support.js';
import type { SheetEntrant } from '../sheets/sheet-format.js';
import type { BotView } from './bot.shapes.js';
import type { PartKind } from './part-kind.js';

export type BotRow = SheetEntrant<BotView>;

/** What one row says of its bot's chassis or weapon. */
export interface PartCells {
  bot: BotRow;
  name: string | undefined;
  numbers: Cells;
}

/** An empty cell takes the default, but for a named part, whose numbers may stand elsewhere. */
export function partCells(
  kind: PartKind<object>,
  bot: BotRow,
  columns: ReadonlySet<string>,
): PartCells {
  const name = bot.values[kind.noun]?.toString();
  const numbers: Cells = {};
  for (const [stat, usual] of Object.entries(kind.numbersOf() as Cells)) {
    const value = bot.values[stat] ?? (name === undefined && columns.has(stat) ? usual : undefined);
    if (value !== undefined) numbers[stat] = value;
  }
  return { bot, name, numbers };
}

/** The numbers that the rows give between them, each as the first row to give it has it. */
export function pooled(rows: readonly PartCells[]): Cells {
  return rows.reduce<Cells>((earlier, { numbers }) => ({ ...numbers, ...earlier }), {});
}

/** The stats for which the row gives other numbers than these. */
export function differences({ numbers }: PartCells, others: object): string[] {
  return Object.keys(numbers).filter((stat) => numbers[stat] !== (others as Cells)[stat]);
}
