import type { Type } from '@nestjs/common';
import { Args, ID } from '@nestjs/graphql';
import { readInput } from '../shapes/read-input.js';
import { shapeOf } from '../shapes/shape.js';

export function IdArgument(noun: string): ParameterDecorator {
  return Args('id', { type: () => ID, description: `The id of the ${noun}.` });
}

/** The checked argument `input`, which is what REST takes as the body. */
export function InputArgument(shape: Type): ParameterDecorator {
  return Args(
    'input',
    { type: () => shape, description: 'What REST takes as the body.' },
    { transform: (sent: unknown): unknown => readInput(shape, sent) },
  );
}

/** A checked argument for each field of the shape: what REST takes as the query string. */
export function ArgumentsOf(shape: Type): ParameterDecorator {
  const names = Object.keys(shapeOf(shape).fields);
  const transform = (all: Record<string, unknown>): unknown =>
    readInput(shape, Object.fromEntries(names.map((name) => [name, all[name]])));
  return Args({ type: () => shape }, { transform });
}
