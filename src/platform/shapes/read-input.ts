import type { Type } from '@nestjs/common';
import { failedChecks } from './failed-checks.js';
import { fieldsOf } from './field.js';
import { InputReader, type Shapes } from './input-reader.js';
import { isOneOf } from './shape.js';

const CLASSES: Shapes<Type> = {
  fieldsOf,
  isOneOf,
  blank: (shape) => new shape() as Record<string, unknown>,
  faultsOf: (input) =>
    failedChecks(input).map(({ property, constraints = {} }) => ({
      path: property,
      message: Object.values(constraints).join(' '),
    })),
};

/** Turns what a caller sent into a checked instance of a shape, or refuses it with every fault. */
export function readInput<Shape>(shape: Type<Shape>, sent: unknown): Shape {
  return new InputReader(CLASSES).read(shape, sent) as Shape;
}
