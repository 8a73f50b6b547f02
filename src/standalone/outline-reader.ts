import * as z from 'zod';
import { joinPath, type Fault } from '../engine/fault.js';
import { InvalidInput } from '../platform/errors/invalid-input.js';
import type { FieldOutline, Outline } from '../platform/shapes/outline.js';
import { COLOR, PLAIN_TEXT } from '../platform/shapes/text-rules.js';

/** Does what `readInput` does for the outlined shape, without Nest's decorators. */
export function outlineReader<Shape>(outline: Outline): (sent: unknown) => Shape {
  const schema = objectSchema(outline);
  return (sent) => {
    const parsed = schema.safeParse(sent);
    if (parsed.success) return parsed.data as Shape;
    throw new InvalidInput(parsed.error.issues.flatMap(faultsOf));
  };
}

function objectSchema({ isOneOf, fields }: Outline): z.ZodType {
  const names = Object.keys(fields).join(', ');
  const schemas = Object.entries(fields).map(([name, one]) => [name, fieldSchema(one)] as const);
  return z
    .strictObject(Object.fromEntries(schemas), {
      error: ({ code }) =>
        code === 'unrecognized_keys' ? `Unknown field. The fields here are ${names}.` : undefined,
    })
    .transform((given) => Object.entries(given).filter(([, value]) => value != null))
    .refine((given) => !isOneOf || given.length === 1, `Must have exactly one of ${names}.`)
    .transform((given) => Object.fromEntries(given));
}

function fieldSchema(field: FieldOutline): z.ZodType {
  const { list, optional } = field;
  const item = itemSchema(field);
  const schema = typeof list === 'object' ? z.array(item).min(list.min).max(list.max) : item;
  return optional ? schema.nullish() : schema;
}

function itemSchema(field: FieldOutline): z.ZodType {
  const { min = -Infinity, max = Infinity } = field;
  switch (field.type) {
    case 'object':
      return objectSchema(field.shape!);
    case 'text':
      return field.choices ? z.enum(field.choices) : textSchema(field);
    case 'integer':
      return z.int().min(min).max(max);
    case 'number':
      return z.number().min(min).max(max);
    case 'boolean':
      return z.boolean();
    case 'json':
      return z.looseObject({});
  }
}

function textSchema({ trim, isColor, min = 0, max = Infinity }: FieldOutline): z.ZodType {
  const { allows, message } = isColor ? COLOR : PLAIN_TEXT;
  const fits = (text: string): boolean => {
    const { length } = Array.from(text);
    return length >= min && length <= max;
  };
  return (trim ? z.string().trim() : z.string())
    .refine(fits, `Must be text of ${min} to ${max} characters.`)
    .refine(allows, message);
}

function faultsOf(issue: z.core.$ZodIssue): Fault[] {
  const path = issue.path as (string | number)[];
  const names = issue.code === 'unrecognized_keys' ? issue.keys : [''];
  return names.map((name) => ({ path: joinPath(...path, name), message: issue.message }));
}
