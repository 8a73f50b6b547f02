import type { Part, SightPlan } from '../core/sight-plan.js';

/** The source of what guest/runtime.py takes to read a game's sights: one literal, with no loop over fields. */
export function decoderOf({ sight, texts, pointDepth }: SightPlan): string {
  const reader = `lambda ints, floats, texts, fixed, take, integer: ${read(sight)}`;
  return `(${JSON.stringify(texts)}, ${pointDepth}, ${reader})`;
}

function read(part: Part): string {
  switch (part.kind) {
    case 'number':
      return 'take(floats)';
    case 'integer':
      return 'integer(take(ints), floats)';
    case 'boolean':
      return 'take(ints) == 1';
    case 'text':
      return 'texts[take(ints)]';
    case 'fixed':
      return `fixed[${part.index}]()`;
    case 'optional':
      return `(${read(part.item)} if take(ints) else None)`;
    case 'list':
      return `[${read(part.item)} for _ in range(take(ints))]`;
    case 'record': {
      const fields = part.fields.map(([name, each]) => `${JSON.stringify(name)}: ${read(each)}`);
      return `{${fields.join(', ')}}`;
    }
  }
}
