import type { Type } from '@nestjs/common';
import { isRecord } from '../../engine/input/json.js';
import { fieldsOf, type FieldInfo } from './field.js';
import { readInput } from './read-input.js';

/**
 * Reads a query string, where everything is text, as the shape that GraphQL takes as arguments.
 * A list is `type=A,B` or `type=A&type=B`; an object is `metadata[key]=value` or JSON.
 */
export function readQuery<Shape>(shape: Type<Shape>, query: Record<string, unknown>): Shape {
  const fields = fieldsOf(shape);
  const sent = new Map<string, unknown>();
  for (const [parameter, value] of Object.entries(query)) {
    const [, name = '', key = ''] = /^(\w+)\[(.*)\]$/s.exec(parameter) ?? [];
    if (fields.get(name)?.type === 'json') {
      const earlier = sent.get(name);
      sent.set(name, { ...(isRecord(earlier) && earlier), [key]: value });
    } else {
      const info = fields.get(parameter);
      sent.set(parameter, info ? fromText(info, value) : value);
    }
  }
  return readInput(shape, Object.fromEntries(sent));
}

/** Text that is not of the field's type stays text, for the field's checks to refuse. */
function fromText(info: FieldInfo, value: unknown): unknown {
  if (info.list) return [value].flat().join(',').split(',');
  if (typeof value !== 'string' || info.type === 'text') return value;
  try {
    return JSON.parse(value) ?? value;
  } catch {
    return value;
  }
}
