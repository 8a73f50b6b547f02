import type { ArgumentMetadata, PipeTransform } from '@nestjs/common';
import { fieldsOf } from './field.js';
import { readInput } from './read-input.js';
import { readQuery } from './read-query.js';

/** Checks a REST body or query string whose parameter is declared as a shape. */
export class InputPipe implements PipeTransform {
  transform(value: unknown, { metatype, type }: ArgumentMetadata): unknown {
    if (!metatype || fieldsOf(metatype).size === 0) return value;
    if (type === 'query') return readQuery(metatype, value as Record<string, unknown>);
    return type === 'body' ? readInput(metatype, value) : value;
  }
}
