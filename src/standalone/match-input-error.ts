import type { Fault } from '../engine/input/fault.js';

/** An input that the API would refuse too, or one that names something saved. */
export class MatchInputError extends Error {
  override readonly name = 'MatchInputError';

  constructor(
    message: string,
    /** Each field at fault, and why. */
    readonly errors: readonly Fault[],
  ) {
    super(message);
  }
}
