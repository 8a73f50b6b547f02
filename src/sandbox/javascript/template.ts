import type { Part } from '../core/sight-plan.js';

const SCALARS = { number: 0, integer: 1, boolean: 2, text: 3 };
const FIRST_FIXED = 4;
const WRAPPERS = { optional: 0, list: 1 };

/** A sight with a code in the place of each value. scripts/interpreters/quickjs-sights.js fills it in. */
export function templateOf(part: Part): unknown {
  switch (part.kind) {
    case 'record':
      return Object.fromEntries(part.fields.map(([name, each]) => [name, templateOf(each)]));
    case 'optional':
    case 'list':
      return [WRAPPERS[part.kind], templateOf(part.item)];
    case 'fixed':
      return FIRST_FIXED + part.index;
    default:
      return SCALARS[part.kind];
  }
}
