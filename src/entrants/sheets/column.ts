import type { Field, Shape } from '../../engine/input/fields.js';
import { keyword } from '../../engine/input/spelling.js';

export type Value = string | number | boolean;

export interface Column extends Pick<Field, 'type' | 'choices'> {
  /** The heading that an export gives it. */
  name: string;
  /** Other headings that mean the same. */
  aliases?: readonly string[];
}

export const GAME_COLUMN: Column = { name: 'game', type: 'text' };

export const COLOR_COLUMN: Column = { name: 'color', type: 'text', aliases: ['colour'] };

/** The one column that an import passes over. Any other unknown heading may be a typing error. */
export const NOTES_COLUMN: Column = {
  name: 'notes',
  type: 'text',
  aliases: ['note', 'comment', 'comments', 'remarks'],
};

export const RECORD_COLUMNS: readonly Column[] = [
  { name: 'played', type: 'integer', aliases: ['games', 'games played'] },
  { name: 'won', type: 'integer', aliases: ['wins', 'victories'] },
  { name: 'lost', type: 'integer', aliases: ['losses', 'defeats'] },
  { name: 'drawn', type: 'integer', aliases: ['draws'] },
];

/** What an update sends as the colour: an empty cell clears it, and a missing column keeps it. */
export function colorChange(
  color: string | undefined,
  columns: ReadonlySet<string>,
): string | null | undefined {
  return columns.has(COLOR_COLUMN.name) ? (color ?? null) : undefined;
}

/** A column for each field of a shape, so that a sheet takes just what the API does. */
export function columnsOf({ fields }: Shape): Column[] {
  return Object.entries(fields).map(([name, { type, choices }]) => ({ name, type, choices }));
}

export function findColumn(columns: readonly Column[], heading: string): Column | undefined {
  const wanted = keyword(heading);
  return columns.find(({ name, aliases = [] }) =>
    [name, ...aliases].some((known) => keyword(known) === wanted),
  );
}
