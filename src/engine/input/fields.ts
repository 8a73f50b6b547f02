// A field is declared once, as plain data. Its TypeScript type, its checks, its GraphQL and OpenAPI
// entries and its column in a sheet all follow from that.
import { mapValues } from './json.js';

export interface FieldOptions {
  /** In an input, may be left out or null. In an output, may be null. */
  optional?: boolean;
  /** In an update, null removes the stored value instead of meaning "absent". */
  clearable?: boolean;
  /** A list of such values. An input's list must state its bounds. */
  list?: true | { min: number; max: number };
  /** What stands in when it is left out, which makes it optional. No schema fills it in. */
  default?: string | number | boolean;
  /** Of a number, of a text's length, or of JSON's bytes. An input must state `max`. */
  min?: number;
  max?: number;
  /** A whole number, of which the value must be a multiple. */
  step?: number;
  /** Drops the spaces around a text. */
  trim?: boolean;
  /**
   * For an output's `id` that does not identify its object across the server. GraphQL clients cache
   * by `id`, so there the field has this name too, and `id` is deprecated.
   */
  graphQlName?: string;
  /** For an input's object whose typed output would lie deeper than a GraphQL query may go. */
  mirrorsAsJson?: boolean;
  /** For an output that is worked out from the others of its object, and only if it is asked for. */
  derive?: (holder: never) => unknown;
}

export interface Field<Value = unknown> extends FieldOptions {
  type: 'text' | 'integer' | 'number' | 'boolean' | 'json' | 'object';
  format?: 'id' | 'color' | 'document' | 'time' | 'scalar';
  description: string;
  choices?: readonly string[];
  enumeration?: Enumeration;
  shape?: Shape;
  /** Never set: it only carries the type of one value. */
  value?: Value;
}

export type Fields = Readonly<Record<string, Field>>;

export interface Shape<Table extends Fields = Fields> {
  fields: Table;
  /** Whether exactly one field is given. */
  isOneOf?: boolean;
  /** Whether an answer is sent back as this input, with null in each field that is not the one. */
  mirrorsOutput?: boolean;
}

/** A shape as both schemas name it. */
export interface NamedShape<Table extends Fields = Fields> extends Shape<Table> {
  use: 'input' | 'output';
  name: string;
  description: string;
}

/** A closed set of values, each with its meaning. */
export interface Enumeration<Value extends string = string> {
  name: string;
  description: string;
  meanings: Record<Value, string>;
}

/** A table's fields as a caller gave them: the optional ones may be absent. */
export type Given<Table> = Flat<
  { [Name in Exclude<keyof Table, Optional<Table>>]: ValueOf<Table[Name], true> } & {
    [Name in Optional<Table>]?:
      ValueOf<Table[Name], true> | (Table[Name] extends { clearable: true } ? null : never);
  }
>;

/** All of a table's fields. One that was left out has its default, or else null. */
export type Complete<Table> = {
  -readonly [Name in keyof Table]:
    | ValueOf<Table[Name], false>
    | (Table[Name] extends { default: unknown }
        ? never
        : Name extends Optional<Table>
          ? null
          : never);
};

type Flat<Values> = { [Name in keyof Values]: Values[Name] };
type Optional<Table> = {
  [Name in keyof Table]: Table[Name] extends
    { optional: true } | { clearable: true } | { default: unknown }
    ? Name
    : never;
}[keyof Table];
type ValueOf<One, IsGiven> = One extends { list: unknown }
  ? ItemOf<One, IsGiven>[]
  : ItemOf<One, IsGiven>;
type ItemOf<One, IsGiven> = One extends { shape: { fields: infer Table } }
  ? IsGiven extends true
    ? Given<Table>
    : Complete<Table>
  : One extends { value?: infer Value }
    ? Value
    : never;

type Declare<Value> = <const Options extends FieldOptions = object>(
  description: string,
  options?: Options,
) => Field<Value> & NoInfer<Options>;

function kind<Value>(preset: Omit<Field, 'description'>): Declare<Value> {
  return (description, options) =>
    ({
      description,
      ...preset,
      ...options,
      ...(options?.default !== undefined && { optional: true }),
    }) as never;
}

export const MAX_NAME_LENGTH = 100;
export const MAX_METADATA_BYTES = 4096;
const MAX_ID_LENGTH = 100;

export const text = kind<string>({ type: 'text' });
/** A name that people read. */
export const name = kind<string>({ type: 'text', min: 1, max: MAX_NAME_LENGTH, trim: true });
export const id = kind<string>({ type: 'text', format: 'id', min: 1, max: MAX_ID_LENGTH });
export const color = kind<string>({ type: 'text', format: 'color', trim: true });
/** The content of a file: any characters, in any number of lines. */
export const document = kind<string>({ type: 'text', format: 'document' });
/** In a body, only for a field at the top. */
export const time = kind<Date>({ type: 'text', format: 'time' });
export const integer = kind<number>({ type: 'integer' });
export const number = kind<number>({ type: 'number' });
export const boolean = kind<boolean>({ type: 'boolean' });
/** An object of any form. */
export const json = kind<object>({ type: 'json' });
export const scalar = kind<string | number | boolean>({ type: 'json', format: 'scalar' });

/** One of a set that will grow, and so is a string in both schemas, not an enum. */
export function choice<const Value extends string, const Options extends FieldOptions = object>(
  description: string,
  choices: readonly Value[],
  options?: Options,
): Field<Value> & NoInfer<Options> {
  return kind<Value>({ type: 'text', choices })(
    `${description} One of ${choices.join(', ')}.`,
    options,
  );
}

export function oneOf<Value extends string, const Options extends FieldOptions = object>(
  description: string,
  enumeration: Enumeration<Value>,
  options?: Options,
): Field<Value> & NoInfer<Options> {
  const choices = Object.keys(enumeration.meanings);
  return kind<Value>({ type: 'text', choices, enumeration })(description, options);
}

export function object<Table extends Fields, const Options extends FieldOptions = object>(
  description: string,
  shape: Shape<Table>,
  options?: Options,
): Omit<Field, 'shape'> & NoInfer<Options> & { shape: Shape<Table> } {
  return { ...kind({ type: 'object' })<Options>(description, options), shape };
}

/** The options of a number that may be left out. */
export function usually(
  value: number,
  [min, max]: [number, number],
): Record<'default' | 'min' | 'max', number> {
  return { default: value, min, max };
}

export function defineEnum<Value extends string>(
  name: string,
  description: string,
  meanings: Record<Value, string>,
): Enumeration<Value> {
  return { name, description, meanings };
}

export function inputShape<Table extends Fields>(
  name: string,
  description: string,
  fields: Table,
): NamedShape<Table> {
  return { use: 'input', name, description, fields };
}

export function outputShape<Table extends Fields>(
  name: string,
  description: string,
  fields: Table,
): NamedShape<Table> {
  return { use: 'output', name, description, fields };
}

export function withDefaults<Table extends Fields>(
  fields: Table,
  given: object = {},
): Complete<Table> {
  return { ...mapValues(fields, (field) => field.default ?? null), ...given } as Complete<Table>;
}

/** The same fields, with none required. */
export function allOptional<Table extends Fields>(
  fields: Table,
): { [Name in keyof Table]: Table[Name] & { optional: true } } {
  return mapValues(fields, (field) => ({ ...field, optional: true })) as never;
}
