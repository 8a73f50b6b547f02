import type { Type } from '@nestjs/common';
import { joinPath, type Fault } from '../../engine/fault.js';
import { quote } from '../errors/domain-error.js';
import { MAX_REPORTED_FAULTS, refuseIfAny } from '../errors/invalid-input.js';
import { isRecord } from './checks.js';
import { failedChecks } from './failed-checks.js';
import { fieldsOf, type FieldInfo } from './field.js';
import { isOneOf } from './shape.js';

type Fields = ReadonlyMap<string, FieldInfo>;

/**
 * Turns what a caller sent into a checked instance of a shape, or refuses it with every fault.
 * It follows declared fields only. class-transformer would walk whatever was sent, however deep,
 * and silently drop keys such as "constructor" instead of calling them unknown.
 */
export function readInput<Shape>(shape: Type<Shape>, sent: unknown): Shape {
  const faults: Fault[] = [];
  const input = readObject(shape, sent, '', faults);
  refuseIfAny(faults);
  return input as Shape;
}

function readObject(shape: Type, sent: unknown, path: string, faults: Fault[]): unknown {
  if (faults.length >= MAX_REPORTED_FAULTS) return sent;
  if (!isRecord(sent)) {
    faults.push({ path, message: 'Must be a JSON object.' });
    return sent;
  }
  const fields = fieldsOf(shape);
  const input = new shape() as Record<string, unknown>;
  const unknownNames = Object.keys(sent).filter((name) => !fields.has(name));
  for (const name of unknownNames.slice(0, MAX_REPORTED_FAULTS)) {
    faults.push(unknownField(name, fields, path));
  }
  for (const [name, info] of fields) {
    const value = Object.hasOwn(sent, name) ? sent[name] : undefined;
    if (value !== undefined && value !== null) {
      input[name] = readValue(info, value, joinPath(path, name), faults);
    } else if (info.clearable) {
      if (value === null) input[name] = null;
    } else if (!info.optional) {
      faults.push({ path: joinPath(path, name), message: 'Is required.' });
    }
  }
  for (const { property, constraints = {} } of failedChecks(input)) {
    faults.push({ path: joinPath(path, property), message: Object.values(constraints).join(' ') });
  }
  if (isOneOf(shape) && unknownNames.length === 0 && Object.keys(input).length !== 1) {
    faults.push({ path, message: `Must have exactly one of ${listNames(fields)}.` });
  }
  return input;
}

function readValue(info: FieldInfo, value: unknown, path: string, faults: Fault[]): unknown {
  const readItem = (item: unknown, itemPath: string): unknown => {
    if (info.shape) return readObject(info.shape, item, itemPath, faults);
    return info.trim && typeof item === 'string' ? item.trim() : item;
  };
  if (typeof info.list !== 'object') return readItem(value, path);

  // What is no list, or too long a one, is left for the list's own checks to refuse.
  if (!Array.isArray(value) || value.length > info.list.max) return value;
  return value.map((item, index) => readItem(item, joinPath(path, index)));
}

function unknownField(name: string, fields: Fields, path: string): Fault {
  const shown = quote(name);
  return {
    path: joinPath(path, shown.slice(1, -1)),
    message: `Unknown field ${shown}. The fields here are ${listNames(fields)}.`,
  };
}

function listNames(fields: Fields): string {
  return [...fields.keys()].join(', ');
}
