import { readFileSync } from 'node:fs';
import { assertInterfaceType, buildSchema, isInputObjectType, parse, visit } from 'graphql';

const source = readFileSync(new URL('../../schema.graphql', import.meta.url), 'utf8');
const schema = buildSchema(source);

test('every type, field, argument and enum value has a description', () => {
  const described = new Map<string, boolean>();
  visit(parse(source), {
    enter(node) {
      if (!node.kind.endsWith('Definition') || !('name' in node) || !node.name) return;
      const place = `${node.name.value}, line ${node.name.loc!.startToken.line}`;
      described.set(place, 'description' in node && Boolean(node.description?.value.trim()));
    },
  });

  expect(described.size).toBeGreaterThan(500);
  expect([...described.keys()].filter((place) => !described.get(place))).toEqual([]);
});

test('a field name has one type and nullability across all events', () => {
  const events = schema.getPossibleTypes(assertInterfaceType(schema.getType('MatchEvent')));
  const fields = events.flatMap((event) => Object.values(event.getFields()));
  const signatures = new Set(fields.map(({ name, type }) => `${name}: ${String(type)}`));
  const withNamesakes = [...signatures].filter((signature, _index, all) =>
    all.some((other) => other !== signature && other.split(':')[0] === signature.split(':')[0]),
  );

  expect(signatures).toContain('target: String!');
  expect(withNamesakes).toEqual([]);
});

test('no input has a default, which GraphQL would fill in beside an id', () => {
  const inputs = Object.values(schema.getTypeMap()).filter(isInputObjectType);
  const fields = inputs.flatMap((input) => Object.values(input.getFields()));

  expect(inputs.map(({ name }) => name)).toContain('RpgSideInput');
  expect(
    fields.filter((field) => field.defaultValue !== undefined).map(({ name }) => name),
  ).toEqual([]);
});
