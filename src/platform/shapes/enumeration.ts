import { registerEnumType } from '@nestjs/graphql';
import type { Side } from '../../engine/side.js';

/** A closed set of values, as both schemas name it. */
export interface Enumeration {
  name: string;
  description: string;
  values: Record<string, string>;
}

export function defineEnum<Value extends string>(
  name: string,
  description: string,
  meanings: Record<Value, string>,
): Enumeration {
  const entries = Object.entries<string>(meanings);
  const values = Object.fromEntries(entries.map(([value]) => [value, value]));
  const valuesMap = Object.fromEntries(
    entries.map(([value, meaning]) => [value, { description: meaning }]),
  );
  registerEnumType(values, { name, description, valuesMap });
  return { name, description, values };
}

export const SIDE = defineEnum<Side>('Side', 'One of the two sides of a match.', {
  HOME: 'The side given as `home`.',
  AWAY: 'The side given as `away`.',
});
