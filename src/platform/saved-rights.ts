// Who may do what with a saved thing. Whether a caller may use a route at all is its need's affair.
import { Equal, IsNull, Not, Or, Raw, type FindOperator } from 'typeorm';
import { meets, type Caller } from './caller.js';

export interface Owned {
  /** The user whose it is. Null for the workspace's own. */
  ownerId: string | null;
}

type OwnerCondition = Partial<Record<'ownerId', FindOperator<string>>>;

/** Whether a thing of the user's, or with null an unowned one, may be built from it. */
export function isOpenTo(userId: string | null, { ownerId }: Owned): boolean {
  return ownerId === null || ownerId === userId;
}

/** Whether the caller sees what it is made of. Anyone who may list it sees its name and record. */
export function mayRead(caller: Caller, thing: Owned): boolean {
  return isOpenTo(caller.userId, thing) || meets(caller, 'READ');
}

/** Playing a thing shows all that it is made of, and changes its record. */
export function mayPlay(caller: Caller, thing: Owned): boolean {
  return isOpenTo(caller.userId, thing) || meets(caller, 'MANAGE');
}

export function mayChange(caller: Caller, { ownerId }: Owned): boolean {
  return (ownerId !== null && ownerId === caller.userId) || meets(caller, 'MANAGE');
}

/** `mayRead`, as a condition of a query. */
export function whereReadable(caller: Caller): OwnerCondition {
  return meets(caller, 'READ') ? {} : whereOpenTo(caller.userId);
}

/** `mayPlay`, or its opposite, as a condition of a query. */
export function wherePlayable(caller: Caller, isPlayable: boolean): OwnerCondition {
  const { userId } = caller;
  if (meets(caller, 'MANAGE')) return { ownerId: Raw(() => (isPlayable ? 'TRUE' : 'FALSE')) };
  if (isPlayable) return whereOpenTo(userId);
  // In SQL, a null is not unequal to anything.
  return { ownerId: Not(userId ?? IsNull()) };
}

function whereOpenTo(userId: string | null): OwnerCondition {
  return { ownerId: userId === null ? IsNull() : Or(IsNull(), Equal(userId)) };
}
