import { createHash, randomBytes } from 'node:crypto';

export const KEY_PREFIX = 'scrim_key_';
export const USER_PREFIX = 'scrim_user_';
export const LINK_PREFIX = 'scrim_link_';

export function newSecret(prefix: string): string {
  return prefix + randomBytes(32).toString('base64url');
}

/** A fast hash will do: unlike a password, 256 random bits cannot be guessed. */
export function hashSecret(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}
