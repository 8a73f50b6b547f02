import type { RequestBudget } from './request-budget.js';

/** What a key may be given. */
export type Scope = 'READ' | 'SUBMIT' | 'MANAGE';

/** What a caller holds: a key's scopes, the operator's rights, or a link to one run. */
export type Grant = Scope | 'ADMIN' | 'LINK';

/** On whose behalf a request acts. Services see only this workspace's rows. */
export interface Caller {
  workspaceId: string;
  grants: readonly Grant[];
  /** Null for the operator and for a link. */
  keyId: string | null;
  /** For a link, the one run that it reads. */
  sharedRunId: string | null;
  /** What the request may still cost. Read it with `budgetOf`. */
  budget?: RequestBudget;
}

/** The workspace of open mode and of the admin key. The first migration makes it. */
export const DEFAULT_WORKSPACE_ID = '00000000-0000-7000-8000-000000000000';

/** The admin key's holder, anyone in open mode, or a command on the server's own machine. */
export const OPERATOR: Caller = {
  workspaceId: DEFAULT_WORKSPACE_ID,
  grants: ['ADMIN'],
  keyId: null,
  sharedRunId: null,
};

/** What an operation can ask of its caller, and the grants of which any one will do. */
export const GRANTS_BY_NEED = {
  ANY_KEY: ['READ', 'SUBMIT', 'MANAGE', 'ADMIN'],
  READ: ['READ', 'MANAGE', 'ADMIN'],
  /** Which runs is a further question, which the store of runs answers. */
  READ_RUNS: ['READ', 'SUBMIT', 'LINK', 'MANAGE', 'ADMIN'],
  SUBMIT: ['SUBMIT', 'MANAGE', 'ADMIN'],
  MANAGE: ['MANAGE', 'ADMIN'],
  ADMIN: ['ADMIN'],
} as const satisfies Record<string, readonly Grant[]>;

export type Need = keyof typeof GRANTS_BY_NEED;

export function meets({ grants }: Caller, need: Need): boolean {
  return GRANTS_BY_NEED[need].some((grant) => grants.includes(grant));
}
