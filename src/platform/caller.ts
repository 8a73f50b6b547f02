import type { RequestBudget } from './request-budget.js';

/** What a key may be given. */
export type Scope = 'READ' | 'SUBMIT' | 'MANAGE';

/** What a caller holds: a key's scopes, the operator's rights, a user's token, or a link. */
export type Grant = Scope | 'ADMIN' | 'USER' | 'LINK';

/** On whose behalf a request acts. Services see only this workspace's rows. */
export interface Caller {
  workspaceId: string;
  grants: readonly Grant[];
  /** Null for the operator, a user and a link, so two nulls are not the same key. */
  keyId: string | null;
  /** For a user's token, that user. */
  userId: string | null;
  /** For a link to a run, that run. */
  sharedRunId: string | null;
  /** For a link to a league, that league. */
  sharedLeagueId: string | null;
  /** For a link that a user made, that user, whose limits it has. It gives no rights. */
  sharerId: string | null;
  /** What the request may still cost. Read it with `budgetOf`. */
  budget?: RequestBudget;
}

/** The workspace of open mode and of the admin key. The first migration makes it. */
export const DEFAULT_WORKSPACE_ID = '00000000-0000-7000-8000-000000000000';

/** The admin key's holder, anyone in open mode, or a command on the server's own machine. */
export const OPERATOR: Caller = callerIn(DEFAULT_WORKSPACE_ID, ['ADMIN']);

export function callerIn(
  workspaceId: string,
  grants: readonly Grant[],
  holder: Partial<Omit<Caller, 'workspaceId' | 'grants'>> = {},
): Caller {
  const nobody = {
    keyId: null,
    userId: null,
    sharedRunId: null,
    sharedLeagueId: null,
    sharerId: null,
  };
  return { workspaceId, grants, ...nobody, ...holder };
}

/** What an operation can ask of its caller, and the grants of which any one will do. */
export const GRANTS_BY_NEED = {
  ANY_KEY: ['READ', 'SUBMIT', 'USER', 'MANAGE', 'ADMIN'],
  /** Reads everything in the workspace, whoever owns it. */
  READ: ['READ', 'MANAGE', 'ADMIN'],
  /** How much of each saved thing is a further question, which the lookup answers. */
  READ_SAVED: ['READ', 'USER', 'MANAGE', 'ADMIN'],
  READ_LEAGUES: ['READ', 'USER', 'LINK', 'MANAGE', 'ADMIN'],
  /** Which runs is a further question, which the store of runs answers. */
  READ_RUNS: ['READ', 'SUBMIT', 'USER', 'LINK', 'MANAGE', 'ADMIN'],
  SUBMIT: ['SUBMIT', 'USER', 'MANAGE', 'ADMIN'],
  SAVE: ['USER', 'MANAGE', 'ADMIN'],
  USER: ['USER'],
  MANAGE: ['MANAGE', 'ADMIN'],
  ADMIN: ['ADMIN'],
} as const satisfies Record<string, readonly Grant[]>;

export type Need = keyof typeof GRANTS_BY_NEED;

export function meets({ grants }: Caller, need: Need): boolean {
  return GRANTS_BY_NEED[need].some((grant) => grants.includes(grant));
}
