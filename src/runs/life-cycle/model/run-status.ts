import { DomainError } from '../../../platform/errors/domain-error.js';

export type RunStatus = 'QUEUED' | 'RUNNING' | 'PAUSED' | 'COMPLETED' | 'FAILED' | 'CANCELLED';

export const UNFINISHED_STATUSES: readonly RunStatus[] = ['QUEUED', 'RUNNING', 'PAUSED'];

export function hasEnded({ status }: { status: RunStatus }): boolean {
  return !UNFINISHED_STATUSES.includes(status);
}

/** Between two of its phases a run is in the queue again, but to its caller it is still running. */
export function shownStatus({ status, phase }: { status: RunStatus; phase: number }): RunStatus {
  return status === 'QUEUED' && phase > 0 ? 'RUNNING' : status;
}

export function wrongStatus(run: { kind: string; status: RunStatus }, rule: string): DomainError {
  return new DomainError('WRONG_STATUS', `The ${run.kind} is ${run.status}. ${rule}.`);
}
