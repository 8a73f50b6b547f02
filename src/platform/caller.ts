/** On whose behalf a request acts. Services see only this workspace's rows. */
export interface Caller {
  workspaceId: string;
}

/** The workspace of open mode and of the admin key. The first migration makes it. */
export const DEFAULT_WORKSPACE_ID = '00000000-0000-7000-8000-000000000000';

/** Who a command on the server's own machine acts as. */
export const DEFAULT_CALLER: Caller = { workspaceId: DEFAULT_WORKSPACE_ID };
