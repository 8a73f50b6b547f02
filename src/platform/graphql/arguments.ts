import { Args, ID } from '@nestjs/graphql';
import { readShape } from '../../engine/input/read-shape.js';
import type { ShapeClass } from '../shapes/shape.js';

export function IdArgument(noun: string): ParameterDecorator {
  return Args('id', { type: () => ID, description: `The id of the ${noun}.` });
}

/** The checked argument `input`, which is what REST takes as the body. */
export function InputArgument(shape: ShapeClass): ParameterDecorator {
  return Args(
    'input',
    { type: () => shape, description: 'What REST takes as the body.' },
    { transform: (sent: unknown): unknown => readShape(shape, sent) },
  );
}

/** A checked argument for each field of the shape: what REST takes as the query string. */
export function ArgumentsOf(shape: ShapeClass): ParameterDecorator {
  const names = Object.keys(shape.fields);
  const transform = (all: Record<string, unknown>): unknown =>
    readShape(shape, Object.fromEntries(names.map((name) => [name, all[name]])));
  return Args({ type: () => shape }, { transform });
}
