export type RunStatus = 'QUEUED' | 'RUNNING' | 'PAUSED' | 'COMPLETED' | 'FAILED' | 'CANCELLED';

export const UNFINISHED_STATUSES: readonly RunStatus[] = ['QUEUED', 'RUNNING', 'PAUSED'];

export function hasEnded({ status }: { status: RunStatus }): boolean {
  return !UNFINISHED_STATUSES.includes(status);
}
