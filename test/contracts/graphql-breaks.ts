import { buildSchema, findBreakingChanges, isInputObjectType } from 'graphql';

/** Why a program that was written against `before` could fail against `after`. */
export function findGraphQlBreaks(before: string, after: string): string[] {
  const [was, is] = [buildSchema(before), buildSchema(after)];
  // The library's own check passes over this.
  const newOneOfs = Object.values(was.getTypeMap()).filter((type) => {
    const kept = is.getType(type.name);
    return isInputObjectType(type) && isInputObjectType(kept) && kept.isOneOf && !type.isOneOf;
  });
  return [
    ...findBreakingChanges(was, is).map(({ description }) => description),
    ...newOneOfs.map(({ name }) => `${name} now takes exactly one field.`),
  ];
}
