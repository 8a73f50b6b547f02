import { faultsUnder, joinPath, quote, type Fault } from '../../engine/input/fault.js';
import { MAX_REPORTED_FAULTS, refuseIfAny } from '../../engine/input/invalid-input.js';
import { isRecord } from '../../engine/input/json.js';
import type { FieldInfo } from './field.js';

type Field<Shape> = Pick<FieldInfo, 'optional' | 'clearable' | 'list' | 'trim'> & { shape?: Shape };
type Fields<Shape> = ReadonlyMap<string, Field<Shape>>;
type Input = Record<string, unknown>;

/** What a reader must know of shapes, be they classes or their outlines. */
export interface Shapes<Shape> {
  fieldsOf(shape: Shape): Fields<Shape>;
  isOneOf(shape: Shape): boolean;
  blank(shape: Shape): Input;
  /** The first check that fails in each field that is given. */
  faultsOf(input: Input, shape: Shape): Fault[];
}

/**
 * Reads one input. It follows declared fields only. class-transformer would walk whatever was sent,
 * however deep, and silently drop keys such as "constructor" instead of calling them unknown.
 */
export class InputReader<Shape> {
  private readonly faults: Fault[] = [];

  constructor(private readonly shapes: Shapes<Shape>) {}

  /** Gives a checked copy of what was sent, or refuses it with every fault. */
  read(shape: Shape, sent: unknown): unknown {
    const input = this.readObject(shape, sent, '');
    refuseIfAny(this.faults);
    return input;
  }

  private readObject(shape: Shape, sent: unknown, path: string): unknown {
    const { shapes, faults } = this;
    if (faults.length >= MAX_REPORTED_FAULTS) return sent;
    if (!isRecord(sent)) {
      faults.push({ path, message: 'Must be a JSON object.' });
      return sent;
    }
    const fields = shapes.fieldsOf(shape);
    const input = shapes.blank(shape);
    const unknownNames = Object.keys(sent).filter((name) => !fields.has(name));
    for (const name of unknownNames.slice(0, MAX_REPORTED_FAULTS)) {
      faults.push(unknownField(name, fields, path));
    }
    for (const [name, field] of fields) {
      const value = Object.hasOwn(sent, name) ? sent[name] : undefined;
      if (value !== undefined && value !== null) {
        input[name] = this.readValue(field, value, joinPath(path, name));
      } else if (field.clearable) {
        if (value === null) input[name] = null;
      } else if (!field.optional) {
        faults.push({ path: joinPath(path, name), message: 'Is required.' });
      }
    }
    faults.push(...faultsUnder(path, shapes.faultsOf(input, shape)));
    if (shapes.isOneOf(shape) && unknownNames.length === 0 && Object.keys(input).length !== 1) {
      faults.push({ path, message: `Must have exactly one of ${listNames(fields)}.` });
    }
    return input;
  }

  private readValue({ shape, trim, list }: Field<Shape>, value: unknown, path: string): unknown {
    const readItem = (item: unknown, itemPath: string): unknown => {
      if (shape) return this.readObject(shape, item, itemPath);
      return trim && typeof item === 'string' ? item.trim() : item;
    };
    if (typeof list !== 'object') return readItem(value, path);

    // What is no list, or too long a one, is left for the list's own checks to refuse.
    if (!Array.isArray(value) || value.length > list.max) return value;
    // Spread, because `map` would pass over the holes of `new Array(3)`.
    return [...(value as unknown[])].map((item, index) => readItem(item, joinPath(path, index)));
  }
}

function unknownField(name: string, fields: Fields<unknown>, path: string): Fault {
  const shown = quote(name);
  return {
    path: joinPath(path, shown.slice(1, -1)),
    message: `Unknown field ${shown}. The fields here are ${listNames(fields)}.`,
  };
}

function listNames(fields: Fields<unknown>): string {
  return [...fields.keys()].join(', ');
}
