import { Injectable } from '@nestjs/common';
import type { Fault } from '../engine/input/fault.js';
import type { ProgramCode } from '../engine/programs/program.js';
import type { Caller } from './caller.js';
import { CHECK_TASKS } from './check-tasks.js';
import type { SourceChecker } from './database/workspace-shelf.js';
import { DomainError } from './errors/domain-error.js';
import { Lines } from './lines.js';
import { budgetOf, type RequestBudget } from './request-budget.js';
import { Threads } from './threads.js';

/** Enough for a tournament whose entrants each bring their own. Fuel bounds each check. */
export const MAX_SOURCES_PER_REQUEST = 64;

/** Checks each distinct source of a request once, off the event loop. */
@Injectable()
export class SourceChecks implements SourceChecker {
  /** A workspace's checks wait for each other, so that workspaces take turns at the thread. */
  private readonly lines = new Lines();
  private readonly byRequest = new WeakMap<RequestBudget, Map<string, Promise<Fault[]>>>();

  constructor(private readonly threads: Threads) {}

  async faultsOf(caller: Caller, code: ProgramCode, hash: string): Promise<Fault[]> {
    const budget = budgetOf(caller);
    const checks = this.byRequest.get(budget) ?? new Map<string, Promise<Fault[]>>();
    this.byRequest.set(budget, checks);
    if (!checks.has(hash)) {
      if (checks.size >= MAX_SOURCES_PER_REQUEST) throw tooManySources();
      const check = (): Promise<Fault[]> => {
        // GraphQL's mutations go ahead even if their caller has left.
        if (budget.reasonToStop && !budget.hasMutated) throw budget.reasonToStop;
        return this.threads.runAside(CHECK_TASKS, 'check', code);
      };
      checks.set(hash, this.lines.joinFor(caller.userId, caller.workspaceId, check));
    }
    return checks.get(hash)!;
  }
}

function tooManySources(): DomainError {
  const message =
    `One request may give at most ${MAX_SOURCES_PER_REQUEST} different sources. ` +
    'Split it up, or save the programs and give their ids.';
  return new DomainError('TOO_MUCH_WORK', message, [{ path: '', message }]);
}
