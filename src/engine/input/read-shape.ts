import { faultOf } from './checks.js';
import { joinPath, quote, type Fault } from './fault.js';
import type { Field, Fields, Given, Shape } from './fields.js';
import { MAX_REPORTED_FAULTS, refuseIfAny } from './invalid-input.js';
import { isRecord } from './json.js';

/**
 * Gives a checked copy of what a caller sent, or refuses it with every fault. It follows declared
 * fields only: class-transformer would walk whatever was sent, however deep, and silently drop keys
 * such as "constructor" instead of calling them unknown.
 */
export function readShape<Table extends Fields>(shape: Shape<Table>, sent: unknown): Given<Table> {
  const faults: Fault[] = [];
  const input = readObject(shape, sent, '', faults);
  refuseIfAny(faults);
  return input as Given<Table>;
}

function readObject(
  { fields, isOneOf }: Shape,
  sent: unknown,
  path: string,
  faults: Fault[],
): unknown {
  if (faults.length >= MAX_REPORTED_FAULTS) return sent;
  if (!isRecord(sent)) {
    faults.push({ path, message: 'Must be a JSON object.' });
    return sent;
  }
  const unknownNames = Object.keys(sent).filter((name) => !Object.hasOwn(fields, name));
  for (const name of unknownNames.slice(0, MAX_REPORTED_FAULTS).map(quote)) {
    const message = `Unknown field ${name}. The fields here are ${listNames(fields)}.`;
    faults.push({ path: joinPath(path, name.slice(1, -1)), message });
  }

  const input: Record<string, unknown> = {};
  const failedChecks: Fault[] = [];
  for (const name in fields) {
    const field = fields[name]!;
    const value = Object.hasOwn(sent, name) ? sent[name] : undefined;
    if (value !== undefined && value !== null) {
      input[name] = readValue(field, value, joinPath(path, name), faults);
      const message = faultOf(field, input[name]);
      if (message !== undefined) failedChecks.push({ path: joinPath(path, name), message });
    } else if (field.clearable) {
      if (value === null) input[name] = null;
    } else if (!field.optional) {
      faults.push({ path: joinPath(path, name), message: 'Is required.' });
    }
  }
  faults.push(...failedChecks);
  if (isOneOf && unknownNames.length === 0 && Object.keys(input).length !== 1) {
    faults.push({ path, message: `Must have exactly one of ${listNames(fields)}.` });
  }
  return input;
}

function readValue(
  { shape, trim, list }: Field,
  value: unknown,
  path: string,
  faults: Fault[],
): unknown {
  const readItem = (item: unknown, itemPath: string): unknown => {
    if (shape) return readObject(shape, item, itemPath, faults);
    return trim && typeof item === 'string' ? item.trim() : item;
  };
  if (typeof list !== 'object') return readItem(value, path);

  // What is no list, or too long a one, is left for the list's own check to refuse.
  if (!Array.isArray(value) || value.length > list.max) return value;
  // Spread, because `map` would pass over the holes of `new Array(3)`.
  return [...(value as unknown[])].map((item, index) => readItem(item, joinPath(path, index)));
}

export function listNames(fields: Fields): string {
  return Object.keys(fields).join(', ') || 'none';
}
