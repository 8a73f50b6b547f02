import { getNullableType, isInterfaceType, isObjectType } from 'graphql';

/** What Apollo Client's `InMemoryCache` must be told of a schema. */
export function apolloCacheConfigOf(schema) {
  const types = Object.values(schema.getTypeMap())
    .filter(({ name }) => !name.startsWith('__'))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const objects = types.filter(isObjectType);
  const parts = new Set(objects.filter(hasGlobalId).flatMap(partsOf));
  const policies = objects.map((type) => [
    type.name,
    {
      ...(type.getFields().id?.deprecationReason && { keyFields: false }),
      // Or a query for one field of a match's result would evict the fields of another query.
      ...(parts.has(type) && { merge: true }),
    },
  ]);
  const implementations = types
    .filter(isInterfaceType)
    .map((type) => [type.name, schema.getPossibleTypes(type).map(String).sort()]);
  return {
    possibleTypes: Object.fromEntries(implementations),
    typePolicies: Object.fromEntries(policies.filter(([, one]) => Object.keys(one).length > 0)),
  };
}

function hasGlobalId(type) {
  const { id } = type.getFields();
  return id !== undefined && !id.deprecationReason;
}

/** The types of which this one holds exactly one object, which is therefore known by its holder. */
function partsOf(type) {
  return Object.values(type.getFields())
    .filter(({ args }) => args.length === 0)
    .map((field) => getNullableType(field.type))
    .filter((part) => isObjectType(part) && !hasGlobalId(part))
    .flatMap((part) => [part, ...partsOf(part)]);
}
