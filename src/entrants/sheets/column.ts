import type { Field, Shape } from '../../engine/input/fields.js';
import { keyword } from '../../engine/input/spelling.js';
import { DEFAULT_PLAYBOOK, PLAYBOOK_NAMES } from '../../engine/playbooks.js';

export type Value = string | number | boolean;

export interface Column extends Pick<Field, 'type' | 'format' | 'choices'> {
  /** The heading that an export gives it. */
  name: string;
  /** Other headings that mean the same. */
  aliases?: readonly string[];
  /** Values that mark a row as data, in a column that takes others too. */
  usualValues?: readonly string[];
}

export const GAME_COLUMN: Column = { name: 'game', type: 'text' };

export const COLOR_COLUMN: Column = {
  name: 'color',
  type: 'text',
  format: 'color',
  aliases: ['colour'],
};

export const PLAYBOOK_COLUMN: Column = { name: 'playbook', type: 'text', choices: PLAYBOOK_NAMES };

export const PLAYER_COLUMN: Column = {
  name: 'player',
  type: 'text',
  aliases: ['name', 'player name', 'member'],
};

/** Only chooses among those of its row's name, so a row that is copied and renamed never changes its original. */
export const SAVED_ID_COLUMN: Column = { name: 'savedId', type: 'text' };

/** The one column that an import passes over unasked. Any other unknown heading may be a typing error. */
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

/** An empty cell clears the colour, and a missing column keeps it. */
export function colorAfter(
  saved: string | null,
  given: string | undefined,
  columns: ReadonlySet<string>,
): string | null {
  return columns.has(COLOR_COLUMN.name) ? (given ?? null) : saved;
}

/** An empty cell means CLASSIC, and a missing column keeps what is saved. */
export function playbookCell(
  saved: string | undefined,
  given: Value | undefined,
  columns: ReadonlySet<string>,
): Value {
  return (columns.has(PLAYBOOK_COLUMN.name) ? given : saved) ?? DEFAULT_PLAYBOOK;
}

/** A column for each field of a shape, so that a sheet takes just what the API does. */
export function columnsOf({ fields }: Shape): Column[] {
  return Object.entries(fields).map(([name, { type, choices }]) => ({ name, type, choices }));
}

export function findColumn(columns: readonly Column[], heading: string): Column | undefined {
  const keywords = keywordsOf([heading]);
  return columns.find((column) => isAmong(column, keywords));
}

/** A row's cells, as headings are compared. */
export type Keywords = ReadonlySet<string>;

export function keywordsOf(cells: readonly string[]): Keywords {
  return new Set(cells.filter(Boolean).map(keyword));
}

export function isAmong({ name, aliases = [] }: Column, keywords: Keywords): boolean {
  return [name, ...aliases].some((spelling) => keywords.has(keyword(spelling)));
}
