import { readFileSync } from 'node:fs';
import { Validator } from '@seriousme/openapi-schema-validator';
import { misfits } from '../support/openapi-checks.js';

const source = readFileSync(new URL('../../openapi.json', import.meta.url), 'utf8');
const { paths, components } = JSON.parse(source);
const schemas = Object.entries<any>(components.schemas);
const operations = Object.values<any>(paths).flatMap((path) => Object.values<any>(path));
const properties = schemas.flatMap(([owner, schema]) =>
  Object.entries<any>(schema.properties ?? {}).map(([name, property]) => ({
    ...property,
    place: `${owner}.${name}`,
  })),
);

test('it is valid OpenAPI 3.0', async () => {
  const validator = new Validator();

  expect(await validator.validate(JSON.parse(source))).toEqual({ valid: true });
  expect(validator.version).toBe('3.0');
});

test('Ajv compiles every schema and parameter', () => {
  const parameters = operations.flatMap(({ parameters }) => parameters);
  const all = [
    ...schemas.map(([name]) => ({ $ref: `#/components/schemas/${name}` })),
    ...parameters.map(({ schema }) => schema),
  ];

  expect(() => misfits({ allOf: all }, {})).not.toThrow();
});

test('a field that says that it may be null takes null', () => {
  const nullable = properties.filter((property) => property.nullable ?? property.anyOf);

  expect(nullable.map(({ place }) => place)).toContain('MatchResult.winner');
  expect(misfits({ allOf: nullable }, null)).toEqual([]);
});

test('every schema has a name and is used, and every reference leads to one', () => {
  const referenced = [...source.matchAll(/"\$ref": "#\/components\/schemas\/(.*?)"/g)];
  const names = schemas.map(([name]) => name);

  expect(new Set(referenced.map(([, name]) => name))).toEqual(new Set(names));
  expect(names.filter((name) => !/^[A-Z][A-Za-z]+$/.test(name))).toEqual([]);
  expect(properties.filter((property) => (property.items ?? property).properties)).toEqual([]);
});

test('every operation has an id of its own and a summary', () => {
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
  expect(operations.filter(({ operationId, summary }) => !operationId || !summary)).toEqual([]);
});

test('every schema and property has a description', () => {
  expect(schemas.filter(([, schema]) => !schema.description)).toEqual([]);
  expect(properties.filter(({ description }) => !description)).toEqual([]);
});

test('no property has a default, which a generated client would fill in beside an id', () => {
  expect(properties.filter((property) => 'default' in property)).toEqual([]);
});
