import type { Part, SightPlan } from '../core/sight-plan.js';
import { HEADER, IN_FLOATS } from '../core/wire.js';

/** The source of what guest/runtime.js takes to read a game's sights: one literal, with no loop over fields. */
export function decoderOf({ sight, texts, pointDepth }: SightPlan): string {
  const listReaders: string[] = [];

  function read(part: Part): string {
    switch (part.kind) {
      case 'number':
        return 'floats[f++]';
      case 'integer':
        return `((whole = ints[i++]) === ${IN_FLOATS} ? floats[f++] : whole)`;
      case 'boolean':
        return 'ints[i++] === 1';
      case 'text':
        return 'texts[ints[i++]]';
      case 'fixed':
        return `fixed[${part.index}]`;
      case 'optional':
        return `(ints[i++] === 1 ? ${read(part.item)} : null)`;
      case 'record': {
        const fields = part.fields.map(([name, each]) => `${JSON.stringify(name)}: ${read(each)}`);
        return `{ ${fields.join(', ')} }`;
      }
      case 'list': {
        const item = read(part.item);
        const name = `list${listReaders.length}`;
        listReaders.push(`function ${name}() {
          for (var items = [], count = ints[i++], at = 0; at < count; at++) items[at] = ${item};
          return items;
        }`);
        return `${name}()`;
      }
    }
  }

  const whole = read(sight);
  return `({
    texts: ${JSON.stringify(texts)},
    pointDepth: ${pointDepth},
    readerOf(ints, floats, texts) {
      var i, f, whole;
      ${listReaders.join('\n')}
      return (fixed) => (i = ${HEADER.LENGTH}, f = 0, ${whole});
    },
  })`;
}
