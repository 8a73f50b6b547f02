/** An input must take all that it took. An output must keep every promise that it made. */
type Direction = 'input' | 'output';

const LOWER_BOUNDS = ['minimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'maxLength', 'maxItems'];
const COMPARED = ['type', 'nullable', 'enum', 'oneOf', 'items', 'properties', 'required'];
const PROSE = ['description', 'example', 'deprecated', 'title'];
const UNDERSTOOD = new Set([...LOWER_BOUNDS, ...UPPER_BOUNDS, ...COMPARED, ...PROSE]);

/** Compares schemas of two OpenAPI documents. As in GraphQL, an enum or a union may grow. */
export class SchemaComparison {
  /** Schemas can refer to themselves, and a shared one's faults are worth reporting once. */
  private readonly seen = new Set<string>();

  constructor(
    private readonly oldSchemas: Record<string, object>,
    private readonly newSchemas: Record<string, object>,
  ) {}

  *breaks(direction: Direction, at: string, old: any, current: any): Iterable<string> {
    const [was, is] = [withNullable(old), withNullable(current)];
    if (nameOf(was)) {
      const pair = JSON.stringify([direction, was, is]);
      if (this.seen.has(pair)) return;
      this.seen.add(pair);
    }
    const before = resolve(was, this.oldSchemas);
    const after = resolve(is, this.newSchemas);
    const [narrow, wide] = direction === 'input' ? [before, after] : [after, before];

    for (const fault of valueBreaks(direction, narrow, wide)) yield `${at} ${fault}.`;
    for (const value of before.enum ?? []) {
      if (after.enum && !after.enum.includes(value)) yield `${at} lost the value ${value}.`;
    }
    if (direction === 'input') {
      for (const fault of describedBreaks(before, after)) yield `${at} ${fault}.`;
    }
    for (const variant of before.oneOf ?? []) {
      const label = labelOf(variant);
      const kept = after.oneOf?.find((other: object) => labelOf(other) === label);
      if (kept) yield* this.breaks(direction, `${at} ${label}`, variant, kept);
      else yield `${at} lost the variant ${label}.`;
    }
    if (before.items && after.items) {
      yield* this.breaks(direction, `${at}[]`, before.items, after.items);
    }
    for (const [name, field] of Object.entries(before.properties ?? {})) {
      const kept = after.properties?.[name];
      if (kept) yield* this.breaks(direction, `${at} ${name}`, field, kept);
      else yield `${at} ${name} was removed.`;
    }
  }
}

/** Every value that `narrow` allows must be one that `wide` allows. */
function* valueBreaks(direction: Direction, narrow: any, wide: any): Iterable<string> {
  const isInput = direction === 'input';
  if (narrow.type !== wide.type && !(narrow.type === 'integer' && wide.type === 'number')) {
    yield 'has another type';
  }
  if (narrow.nullable && !wide.nullable) yield isInput ? 'no longer takes null' : 'may now be null';
  if (wide.enum && !narrow.enum) yield isInput ? 'is now an enum' : 'is no longer an enum';
  for (const name of wide.required ?? []) {
    if (narrow.required?.includes(name)) continue;
    yield isInput ? `now requires ${name}` : `may now lack ${name}`;
  }
  // An output's bounds are those of the input that made it, and those may widen.
  for (const bound of isInput ? LOWER_BOUNDS : []) {
    if (wide[bound] > (narrow[bound] ?? -Infinity)) yield `has a higher ${bound}`;
  }
  for (const bound of isInput ? UPPER_BOUNDS : []) {
    if (wide[bound] < (narrow[bound] ?? Infinity)) yield `has a lower ${bound}`;
  }
  // A change that this cannot judge counts as a break.
  for (const keyword of Object.keys({ ...narrow, ...wide })) {
    const isSame = JSON.stringify(narrow[keyword]) === JSON.stringify(wide[keyword]);
    if (!UNDERSTOOD.has(keyword) && !isSame) yield `has another ${keyword}`;
  }
}

/** A field's default, and the choices of a set that will grow, stand only in its description. */
function* describedBreaks(before: any, after: any): Iterable<string> {
  const find = ({ description = '' }: any, pattern: RegExp) => pattern.exec(description)?.[1];
  const choicesOf = (field: any) => find(field, /One of (\w+(?:, \w+)+)\./)?.split(', ');
  const defaultOf = (field: any) => find(field, / Default: (.*)\.$/);
  const kept = choicesOf(after);
  for (const choice of choicesOf(before) ?? []) {
    if (!kept?.includes(choice)) yield `lost the value ${choice}`;
  }
  if (defaultOf(before) !== undefined && defaultOf(before) !== defaultOf(after)) {
    yield 'has another default';
  }
}

/** "This, or only null" is the spelling of `nullable` that validators follow through a reference. */
function withNullable(schema: any): any {
  const { anyOf, ...own } = schema;
  const isOrNull = anyOf?.length === 2 && JSON.stringify(anyOf[1].enum) === '[null]';
  return isOrNull ? { ...anyOf[0], ...own, nullable: true } : schema;
}

/** Nest wraps a reference in `allOf` when it has something to add. */
function nameOf({ $ref, allOf }: any): string | undefined {
  return ($ref ?? (allOf?.length === 1 ? allOf[0].$ref : undefined))?.split('/').at(-1);
}

function labelOf(variant: any): string {
  return nameOf(variant) ?? variant.type;
}

function resolve(schema: any, named: Record<string, object>): any {
  const name = nameOf(schema);
  const { $ref, allOf, ...own } = schema;
  return name ? { ...named[name], ...own } : schema;
}
