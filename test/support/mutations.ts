import fc from 'fast-check';

export const ODD_VALUES: unknown[] = [
  ...[null, true, false, 0, -1, 0.5, 1e-9, 2 ** 31, 2 ** 53, 1e308, -1e308, [], [[]], [null], {}],
  ...[
    '',
    ' ',
    '\0',
    '\ud800',
    '😀',
    '%',
    "'",
    '..',
    '=1',
    'constructor',
    '__proto__',
    'x'.repeat(300),
  ],
  ...[
    '00000000-0000-0000-0000-000000000000',
    '9'.repeat(30),
    JSON.parse('{ "constructor": 1, "toString": 1 }'),
  ],
];

export const oddValue = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...ODD_VALUES) },
  fc.jsonValue({ maxDepth: 2 }),
);

export function pathsIn(value: unknown): string[][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) => [
    [key],
    ...pathsIn(part).map((path) => [key, ...path]),
  ]);
}

/** A JSON document with one part, at any depth, replaced or left out. */
export function mutated<Document extends object>(document: Document): fc.Arbitrary<Document> {
  const paths = pathsIn(JSON.parse(JSON.stringify(document)));
  if (paths.length === 0) return fc.constant(document);
  return fc
    .tuple(fc.nat(paths.length - 1), fc.option(oddValue, { nil: undefined }))
    .map(([place, value]) => replaced(document, paths[place]!, value));
}

export function replaced<Document>(document: Document, path: string[], value: unknown): Document {
  const copy = JSON.parse(JSON.stringify(document));
  path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)!] = value;
  return copy;
}

/** A text with a few stretches cut out or overwritten. */
export function damaged(text: string): fc.Arbitrary<string> {
  const insert = fc.constantFrom(
    '',
    '"',
    ',',
    ';',
    '\t',
    '\n',
    '\r',
    '\0',
    '\ud800',
    '-',
    '1e9',
    '%',
    '=',
    '__proto__',
  );
  const edit = fc.tuple(
    fc.nat(text.length),
    fc.nat(12),
    fc.oneof(insert, fc.string({ maxLength: 3 })),
  );
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce(
        (edited, [at, cut, put]) => edited.slice(0, at) + put + edited.slice(at + cut),
        text,
      ),
    );
}
