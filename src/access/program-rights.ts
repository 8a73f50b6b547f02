import { meets, type Caller } from '../platform/caller.js';

/** Whose a program is. A saved one is no key's, and one given in place is that of the key that gave it. */
export interface ProgramOwner {
  keyId: string | null;
}

export const NO_OWNER: ProgramOwner = { keyId: null };

/** Who may see a program's source, and what it printed, burnt and failed with. READ is not enough. */
export function maySeeInside(caller: Caller, owner: ProgramOwner): boolean {
  return meets(caller, 'MANAGE') || (owner.keyId !== null && owner.keyId === caller.keyId);
}
