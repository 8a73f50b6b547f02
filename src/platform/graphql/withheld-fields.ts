import { defaultFieldResolver, isNonNullType, isObjectType, type GraphQLSchema } from 'graphql';
import { DomainError } from '../errors/domain-error.js';

/**
 * An object whose `withheld` is true lacks some of its fields. One that cannot be null then says
 * why, where GraphQL would report a fault of the server's.
 */
export function refuseWithheldFields(schema: GraphQLSchema): GraphQLSchema {
  const types = Object.values(schema.getTypeMap()).filter(isObjectType);
  for (const type of types.filter((one) => 'withheld' in one.getFields())) {
    for (const field of Object.values(type.getFields())) {
      if (!isNonNullType(field.type)) continue;
      const resolve = field.resolve ?? defaultFieldResolver;
      field.resolve = (source: { withheld: boolean }, ...others): unknown => {
        const value: unknown = resolve(source, ...others);
        if (value !== undefined || !source.withheld) return value;
        throw new DomainError(
          'FORBIDDEN',
          `${type.name}.${field.name} is withheld, since this one belongs to another user. Leave the field out, or list with usable: true.`,
        );
      };
    }
  }
  return schema;
}
