import { text } from '../../engine/input/fields.js';
import type { Swept } from './sweep.js';

export const WARNINGS_FIELD = text(
  'What makes it less telling than it looks, for a person to read, such as a sweep that changes nothing.',
  { list: true },
);

const SAME_MATCHES =
  'This sweep can change nothing: every value leads to the very same matches. ' +
  'It may vary something that no side has, or have only the value that was given.';
const SAME_FINDINGS =
  'This sweep changed nothing: every value gave exactly the same findings. ' +
  'What it varies may play no part in these matches, or need another rule to be switched on.';

/** An example is a match input, so it holds the swept value even where that did nothing. */
const EXAMPLE_FIELDS = ['example', 'examples'];

/**
 * All values play the same seeds, so one that does nothing leaves the findings exactly as they are.
 * `playedOf` gives the part of a variant that reaches its matches, which can tell before they run.
 */
export function sweepWarnings<Spec>(
  { sweep, variants }: Swept<Spec>,
  playedOf: (variant: Spec) => object,
  results: readonly object[] | undefined,
): string[] {
  if (!sweep) return [];
  if (areAlike(variants.map(playedOf))) return [SAME_MATCHES];
  return results && areAlike(results) ? [SAME_FINDINGS] : [];
}

function areAlike([first, ...others]: readonly object[]): boolean {
  const write = (one: object): string =>
    JSON.stringify(one, (key, value: unknown) =>
      EXAMPLE_FIELDS.includes(key) ? undefined : value,
    );
  const wanted = write(first!);
  return others.every((other) => write(other) === wanted);
}
