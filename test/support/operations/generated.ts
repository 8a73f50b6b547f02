import fc from 'fast-check';
import { oddValue } from '../mutations.js';
import { OPENAPI, ROUTES } from './contracts.js';

/** Requests of the form that OpenAPI gives a route, with numbers at their bounds, and these words. */
export function generatedRequest(route: string, words: string[]): fc.Arbitrary<object> {
  const { parameters = [], requestBody } = ROUTES.get(route);
  const queried = parameters.filter((each: any) => each.in === 'query' && each.name !== 'wait');
  const properties = Object.fromEntries(queried.map(({ name, schema }: any) => [name, schema]));
  const body = requestBody?.content['application/json'].schema;
  return fc.record({
    query: valueOf({ properties }, words) as fc.Arbitrary<object>,
    input: body ? valueOf(body, words) : fc.constant(undefined),
  });
}

function valueOf(schema: any, words: string[]): fc.Arbitrary<unknown> {
  const {
    $ref,
    allOf,
    anyOf,
    properties,
    required = [],
    items,
    type,
    minimum = 0,
    maximum = 100,
  } = schema;
  if ($ref) return valueOf(OPENAPI.components.schemas[$ref.split('/').at(-1)], words);
  if (allOf ?? anyOf) return valueOf((allOf ?? anyOf)[0], words);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (items) return fc.array(valueOf(items, words), { minLength: schema.minItems, maxLength: 5 });
  if (properties) {
    const names = Object.keys(properties);
    const values = Object.fromEntries(
      names.map((name) => [name, valueOf(properties[name], words)]),
    );
    // Few optional fields at once, because many exclude each other.
    return fc
      .subarray(names, { maxLength: Math.min(2, names.length) })
      .chain((chosen) =>
        fc.record(
          Object.fromEntries([...required, ...chosen].map((name) => [name, values[name]!])),
        ),
      );
  }
  if (type === 'boolean') return fc.boolean();
  if (type === 'integer' || type === 'number')
    return fc.constantFrom(
      minimum,
      maximum,
      minimum - 1,
      maximum + 1,
      Math.round((minimum + maximum) / 2),
    );
  return type === 'string'
    ? fc.oneof({ weight: 3, arbitrary: fc.constantFrom(...words) }, oddValue)
    : oddValue;
}
