// What the build bundles of sucrase. It runs inside QuickJS: see src/sandbox/javascript/typescript.ts.
import { transform } from 'sucrase';

const OPTIONS = { transforms: ['typescript'], disableESTransforms: true };

/** From the JSON of a source, to the JSON of its JavaScript or of its syntax error. */
export function stripTypes(json) {
  try {
    return JSON.stringify({ text: transform(JSON.parse(json), OPTIONS).code });
  } catch ({ message, loc }) {
    return JSON.stringify({ ...loc, message: message.replace(/ \(\d+:\d+\)$/, '').slice(0, 500) });
  }
}
