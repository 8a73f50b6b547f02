import { readFileSync } from 'node:fs';
import {
  buildSchema,
  getNamedType,
  isLeafType,
  isUnionType,
  type GraphQLField,
  type GraphQLType,
} from 'graphql';

const read = (name: string) => readFileSync(new URL(`../../../${name}`, import.meta.url), 'utf8');

export const OPENAPI = JSON.parse(read('openapi.json'));
export const SCHEMA = buildSchema(read('schema.graphql'));

/** By `METHOD /path`. */
export const ROUTES = new Map<string, any>(
  Object.entries<object>(OPENAPI.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(
      ([method, route]) => [`${method.toUpperCase()} ${path}`, route] as const,
    ),
  ),
);

export const ROOT_FIELDS = new Map<string, { root: string; field: GraphQLField<unknown, unknown> }>(
  [SCHEMA.getQueryType()!, SCHEMA.getMutationType()!, SCHEMA.getSubscriptionType()!].flatMap(
    (type) =>
      Object.values(type.getFields()).map(
        (field) => [field.name, { root: type.name.toLowerCase(), field }] as const,
      ),
  ),
);

export const COSTLY_FIELDS = [
  'highlights',
  'transcript',
  'replay',
  'pairings',
  'standingsFile',
  'resultsFile',
  'typedConfig',
  'typedEntrant',
  'typedExample',
  'typedInput',
];

/** Gives the selection for a root field of this type. */
export type Select = (type: GraphQLType) => string;

/** For an answer that is expected to be a refusal or an empty list. It is quick to check. */
export const SHALLOW: Select = (type) => selectionOf(type, 1, COSTLY_FIELDS);

/** Selects all but the costly fields, and these. */
export function allBut(...leftOut: string[]): Select {
  return (type) => selectionOf(type, 4, [...COSTLY_FIELDS, ...leftOut]);
}

/** An operation with a variable for each argument. */
export function documentOf(name: string, select = allBut()): string {
  const { root, field } = ROOT_FIELDS.get(name)!;
  const variables = field.args.map((argument) => `$${argument.name}: ${String(argument.type)}`);
  const args = field.args.map((argument) => `${argument.name}: $${argument.name}`);
  const listOf = (items: string[]) => (items.length > 0 ? `(${items.join()})` : '');
  return `${root} ${listOf(variables)} { ${name}${listOf(args)} ${select(field.type)} }`;
}

function selectionOf(wrapped: GraphQLType, depth: number, leftOut: string[]): string {
  const type = getNamedType(wrapped);
  if (isLeafType(type)) return '';
  const fields = Object.values(depth === 0 || isUnionType(type) ? {} : type.getFields())
    .filter(({ name }) => !leftOut.includes(name))
    // A log, or a walk to a list.
    .filter((field) => !String(field.type).endsWith('Page'))
    .map(({ name, type: inner, args }) => {
      const paging = args.some((argument: { name: string }) => argument.name === 'first')
        ? '(first: 5)'
        : '';
      return `${name}${paging} ${selectionOf(inner, depth - 1, leftOut)}`;
    });
  return `{ __typename ${fields.join(' ')} }`;
}
