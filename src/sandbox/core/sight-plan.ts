// The order in which a sight's values cross the wire. The writer and each reader follow from it.
import type { Field, Fields } from '../../engine/input/fields.js';
import type { Protocol } from '../../engine/programs/sandbox.js';

export type Part =
  | { kind: 'number' | 'integer' | 'boolean' | 'text' }
  | { kind: 'optional' | 'list'; item: Part }
  | { kind: 'record'; fields: [name: string, part: Part][] }
  /** Sent once, as one of the plan's `fixed`, and copied into each sight. */
  | { kind: 'fixed'; index: number };

export interface SightPlan {
  sight: Part;
  fixed: readonly string[];
  /** How many objects deep an answer's points are. */
  pointDepth: number;
  /** Known at both ends from the start. */
  texts: readonly string[];
}

export function planOf({ sight, fixed, order, isPerPlayer }: Protocol): SightPlan {
  const fields = Object.entries(sight).map(([name, field]): [string, Part] => {
    const index = fixed.indexOf(name);
    return [name, index < 0 ? partOf(field) : { kind: 'fixed', index }];
  });
  const texts = new Set([...Object.keys(order), ...choicesIn(order), ...choicesIn(sight)]);
  return {
    sight: { kind: 'record', fields },
    fixed,
    pointDepth: isPerPlayer ? 2 : 1,
    texts: [...texts],
  };
}

function partOf(field: Field): Part {
  const { type, shape, optional, list } = field;
  if (optional) return { kind: 'optional', item: partOf({ ...field, optional: false }) };
  if (list) return { kind: 'list', item: partOf({ ...field, list: undefined }) };
  if (type !== 'object' && type !== 'json') return { kind: type };
  if (!shape) throw new Error(`A field of a sight needs a shape: ${field.description}`);
  const fields = Object.entries(shape.fields);
  return { kind: 'record', fields: fields.map(([name, each]) => [name, partOf(each)]) };
}

function choicesIn(fields: Fields): string[] {
  return Object.values(fields).flatMap(({ choices = [], shape }) =>
    shape ? choicesIn(shape.fields) : choices,
  );
}
