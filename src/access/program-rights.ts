import { meets, type Caller } from '../platform/caller.js';

/** Whose a program is: a user's, that of the key that gave it in place, or no one's. */
export interface ProgramOwner {
  keyId?: string | null;
  userId?: string | null;
}

/** Who may see a program's source, and what it printed, burnt and failed with. READ is not enough. */
export function maySeeInside(caller: Caller, { keyId, userId }: ProgramOwner): boolean {
  if (meets(caller, 'MANAGE')) return true;
  return caller.userId === null ? !!keyId && keyId === caller.keyId : userId === caller.userId;
}
