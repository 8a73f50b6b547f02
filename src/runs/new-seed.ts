import { randomBytes } from 'node:crypto';

/** A seed that no caller could have foreseen, short enough to type. */
export function newSeed(): string {
  return randomBytes(8).toString('hex');
}
