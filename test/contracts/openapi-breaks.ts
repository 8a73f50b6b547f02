import { SchemaComparison } from './schema-comparison.js';

/** Why a program that was written against `before` could fail against `after`. */
export function findOpenApiBreaks(before: any, after: any): string[] {
  const schemas = new SchemaComparison(before.components.schemas, after.components.schemas);
  const newRoutes = routesOf(after);
  return [
    // The client's types go by these names.
    ...Object.keys(before.components.schemas)
      .filter((name) => !(name in after.components.schemas))
      .map((name) => `The schema ${name} was removed.`),
    ...[...routesOf(before)].flatMap(([name, route]) =>
      newRoutes.has(name)
        ? [...routeBreaks(name, route, newRoutes.get(name), schemas)]
        : [`${name} was removed.`],
    ),
  ];
}

function routesOf({ paths }: any): Map<string, any> {
  return new Map(
    Object.entries<object>(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, route]) => [`${method.toUpperCase()} ${path}`, route]),
    ),
  );
}

function* routeBreaks(at: string, before: any, after: any, schemas: SchemaComparison) {
  if (before.operationId !== after.operationId) yield `${at} has another operationId.`;
  if (!before.security && after.security) yield `${at} now needs a key.`;
  yield* schemas.breaks('input', at, inputsOf(before), inputsOf(after));
  yield* schemas.breaks('output', at, outputsOf(before), outputsOf(after));
}

/** Parameters and bodies obey the same rules as an object's fields, so they are compared as such. */
function inputsOf({ parameters = [], requestBody }: any): object {
  const parts = parameters.map((one: any) => ({
    ...one,
    name: `${one.in}.${one.name}`,
    schema: { description: one.description, ...one.schema },
  }));
  if (requestBody) {
    parts.push({ name: 'body', required: requestBody.required, schema: byMediaType(requestBody) });
  }
  return objectOf(parts);
}

function outputsOf({ responses }: any): object {
  return objectOf(
    Object.entries(responses).map(([name, answer]) => ({ name, schema: byMediaType(answer) })),
  );
}

function byMediaType({ content = {} }: any): object {
  return objectOf(Object.entries<any>(content).map(([name, { schema }]) => ({ name, schema })));
}

function objectOf(parts: { name: string; schema: object; required?: boolean }[]): object {
  return {
    properties: Object.fromEntries(parts.map(({ name, schema }) => [name, schema ?? {}])),
    required: parts.filter(({ required }) => required).map(({ name }) => name),
  };
}
