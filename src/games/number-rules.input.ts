import type { Type } from '@nestjs/common';
import type { NumberRule } from '../engine/number-rule.js';
import { IntField, NumberField } from '../platform/shapes/fields.js';
import { defineShape, InputBase } from '../platform/shapes/shape.js';

/** The base of a game's `rules` input: an optional, bounded field for each of its numbers. */
export function numberRulesInput<Name extends string>(
  rules: Record<Name, NumberRule>,
): Type<Partial<Record<Name, number>>> {
  const fields = Object.entries<NumberRule>(rules).map(([name, rule]) => {
    const { description, whole, ...bounds } = rule;
    return [
      name,
      (whole ? IntField : NumberField)(description, { optional: true, ...bounds }),
    ] as const;
  });
  return defineShape(InputBase(), Object.fromEntries(fields));
}
