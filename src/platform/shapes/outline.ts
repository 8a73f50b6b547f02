import type { Type } from '@nestjs/common';
import { fieldsOf, type FieldInfo } from './field.js';
import { isOneOf } from './shape.js';

/** What an input accepts, as plain data, for code that cannot load the shape itself. */
export interface Outline {
  isOneOf: boolean;
  fields: Record<string, FieldOutline>;
}

export type FieldOutline = Omit<FieldInfo, 'description' | 'default' | 'shape'> & {
  shape?: Outline;
};

export function outlineOf(shape: Type): Outline {
  const fields = [...fieldsOf(shape)].map(([name, info]) => {
    const { description, default: _default, shape: inner, ...limits } = info;
    return [name, { ...limits, ...(inner && { shape: outlineOf(inner) }) }] as const;
  });
  return { isOneOf: isOneOf(shape), fields: Object.fromEntries(fields) };
}
