import type { Caller } from '../platform/caller.js';

/** Whose allowance a caller uses. A link has its own, so that a popular one locks no owner out. */
export function allowanceOf({ workspaceId, sharedRunId }: Caller): string {
  return sharedRunId === null ? `workspace ${workspaceId}` : `link ${sharedRunId}`;
}
