import { isNonNullType, isObjectType, type GraphQLSchema } from 'graphql';
import { DomainError } from '../errors/domain-error.js';

/**
 * An object whose `withheld` is true lacks some of its fields. One that cannot be null then says
 * why, where GraphQL would report a fault of the server's.
 */
export function refuseWithheldFields(schema: GraphQLSchema): GraphQLSchema {
  const types = Object.values(schema.getTypeMap()).filter(isObjectType);
  for (const type of types.filter((one) => 'withheld' in one.getFields())) {
    for (const field of Object.values(type.getFields())) {
      if (field.resolve || !isNonNullType(field.type)) continue;
      field.resolve = (source: Record<string, unknown>): unknown => {
        if (source.withheld !== true || field.name in source) return source[field.name];
        throw new DomainError(
          'FORBIDDEN',
          `${type.name}.${field.name} is withheld, since this one belongs to another user. Leave the field out, or list with usable: true.`,
        );
      };
    }
  }
  return schema;
}
