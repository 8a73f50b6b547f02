import { createHash, randomBytes } from 'node:crypto';

/** A seed that no caller could have foreseen, short enough to type. */
export function newSeed(): string {
  return randomBytes(8).toString('hex');
}

const MAX_ROOT_SEED_LENGTH = 200;

/** What a run's matches derive their seeds from: short enough that each can be submitted again. */
export function rootSeedOf(seed: string): string {
  return seed.length <= MAX_ROOT_SEED_LENGTH
    ? seed
    : createHash('sha256').update(seed).digest('hex');
}
