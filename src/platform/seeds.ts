import { createHash, randomInt } from 'node:crypto';

/** A seed that no caller could have foreseen, short enough to type. */
export function newSeed(): string {
  return randomHalf() + randomHalf();
}

/** Unlike `randomBytes`, `randomInt` draws from a pool, and is many times as quick. */
function randomHalf(): string {
  return randomInt(2 ** 32)
    .toString(16)
    .padStart(8, '0');
}

const MAX_ROOT_SEED_LENGTH = 200;

/** What a run's matches derive their seeds from: short enough that each can be submitted again. */
export function rootSeedOf(seed: string): string {
  return seed.length <= MAX_ROOT_SEED_LENGTH
    ? seed
    : createHash('sha256').update(seed).digest('hex');
}
