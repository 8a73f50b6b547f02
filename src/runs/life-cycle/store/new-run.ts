import { nameKey } from '../../../engine/input/spelling.js';
import type { ProgramReference } from '../../../engine/programs/program.js';
import { newId } from '../../../platform/ids.js';
import type { RunPlan } from '../model/run-kind.js';
import type { RunEntity } from '../model/run.entity.js';

export interface NewRun {
  run: RunEntity;
  entrantIds: string[];
  programs: ProgramReference[];
}

type Given = Pick<RunEntity, 'workspaceId' | 'keyId' | 'kind' | 'seed' | 'metadata'> &
  Partial<
    Pick<RunEntity, 'ownerId' | 'leagueId' | 'opponentId' | 'parentId' | 'parentPhase' | 'turn'>
  >;

export function newRun(given: Given, plan: RunPlan): NewRun {
  const { entrantIds, names, programs = [], ...planned } = plan;
  const now = Date.now();
  const run: RunEntity = {
    id: newId(),
    ownerId: null,
    leagueId: null,
    opponentId: null,
    parentId: null,
    parentPhase: null,
    turn: 0,
    ...given,
    ...planned,
    lineId: given.ownerId ?? given.leagueId ?? null,
    lineTurn: 0,
    names: names?.map(nameKey).join('\n') ?? null,
    hasPrograms: programs.length > 0,
    status: 'QUEUED',
    managerStoppedAt: null,
    progress: 0,
    output: null,
    error: null,
    attempt: 1,
    failures: 0,
    dueAt: now,
    leaseExpiresAt: null,
    phase: 0,
    state: null,
    waitingFor: 0,
    phaseProgress: 0,
    createdAt: now,
    startedAt: null,
    finishedAt: null,
  };
  return { run, entrantIds, programs };
}
