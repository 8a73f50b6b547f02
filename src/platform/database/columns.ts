import { Column, PrimaryColumn, type ColumnOptions, type ValueTransformer } from 'typeorm';

type Options = Pick<ColumnOptions, 'default' | 'name' | 'nullable' | 'select'>;

/** Lists, cursors and retention need ids to sort by their bytes. SQLite always sorts them so. */
const ID_TYPE = { type: 'varchar', length: 36, collation: 'C' } as const;

/** PostgreSQL hands a bigint over as text. */
const bigintAsNumber: ValueTransformer = {
  to: (value: unknown) => value,
  from: (value: string | number | null) => (value === null ? null : Number(value)),
};

export function PrimaryIdColumn(): PropertyDecorator {
  return PrimaryColumn(ID_TYPE);
}

export function IdColumn(options: Options = {}): PropertyDecorator {
  return Column({ ...ID_TYPE, ...options });
}

export function TextColumn(options: Options = {}): PropertyDecorator {
  return Column({ type: 'text', ...options });
}

export function IntColumn(options: Options = {}): PropertyDecorator {
  return Column({ type: 'integer', ...options });
}

export function NumberColumn(options: Options = {}): PropertyDecorator {
  return Column({ type: 'double precision', ...options });
}

/** Milliseconds since 1970: the same on both databases, and in no time zone. */
export function TimeColumn(options: Options = {}): PropertyDecorator {
  return Column({ type: 'bigint', transformer: bigintAsNumber, ...options });
}

/** JSON kept as text, which unlike jsonb keeps key order and any string. */
export function JsonColumn(options: Options = {}): PropertyDecorator {
  return Column({ type: 'simple-json', ...options });
}

const bytesColumns: ColumnOptions[] = [];

export function BytesColumn(given: Options = {}): PropertyDecorator {
  const options: ColumnOptions = { type: 'blob', ...given };
  bytesColumns.push(options);
  return Column(options);
}

/** The two databases share no name for bytes, and entities are declared before one is chosen. */
export function nameBytesColumns(type: 'blob' | 'bytea'): void {
  for (const options of bytesColumns) options.type = type;
}

/** For an index that leaves out the rows in which this column is empty. */
export function whereSet(column: string): { where: string } {
  return { where: `"${column}" IS NOT NULL` };
}

/** A time column that may be empty, as a view shows it. */
export function dateOrNull(milliseconds: number | null): Date | null {
  return milliseconds === null ? null : new Date(milliseconds);
}
