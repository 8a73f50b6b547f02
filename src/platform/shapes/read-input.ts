import type { ArgumentMetadata, PipeTransform } from '@nestjs/common';
import { spellsTime } from '../../engine/input/checks.js';
import type { Field, Fields, Given, Shape } from '../../engine/input/fields.js';
import { isRecord } from '../../engine/input/json.js';
import { readShape } from '../../engine/input/read-shape.js';

/** Checks a REST body or query string whose parameter is declared as a shape. */
export class InputPipe implements PipeTransform {
  transform(value: unknown, { metatype, type }: ArgumentMetadata): unknown {
    if (!metatype || !('fields' in metatype)) return value;
    const shape = metatype as Shape;
    if (type === 'query') return readQuery(shape, value as Record<string, unknown>);
    return type === 'body' ? readShape(shape, withTimes(shape, value)) : value;
  }
}

/** JSON has no times, so a body spells them. */
function withTimes({ fields }: Shape, body: unknown): unknown {
  if (!isRecord(body)) return body;
  const times = Object.entries(fields)
    .filter(([name, { format }]) => format === 'time' && spellsTime(body[name]))
    .map(([name]) => [name, new Date(body[name] as string)] as const);
  return { ...body, ...Object.fromEntries(times) };
}

/**
 * Reads a query string, where everything is text, as the shape that GraphQL takes as arguments.
 * A list is `type=A,B` or `type=A&type=B`; an object is `metadata[key]=value` or JSON.
 */
export function readQuery<Table extends Fields>(
  shape: Shape<Table>,
  query: Record<string, unknown>,
): Given<Table> {
  const fields = new Map(Object.entries(shape.fields));
  const sent = new Map<string, unknown>();
  for (const [parameter, value] of Object.entries(query)) {
    const [, name = '', key = ''] = /^(\w+)\[(.*)\]$/s.exec(parameter) ?? [];
    if (fields.get(name)?.type === 'json') {
      const earlier = sent.get(name);
      sent.set(name, { ...(isRecord(earlier) && earlier), [key]: value });
    } else {
      const field = fields.get(parameter);
      sent.set(parameter, field ? fromText(field, value) : value);
    }
  }
  return readShape(shape, Object.fromEntries(sent));
}

/** Text that is not of the field's type stays text, for the field's checks to refuse. */
function fromText(field: Field, value: unknown): unknown {
  if (field.list) return [value].flat().join(',').split(',');
  if (field.format === 'time' && spellsTime(value)) return new Date(value);
  if (typeof value !== 'string' || field.type === 'text') return value;
  try {
    return JSON.parse(value) ?? value;
  } catch {
    return value;
  }
}
