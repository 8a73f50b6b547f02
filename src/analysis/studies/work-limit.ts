import { Injectable } from '@nestjs/common';
import { programsIn } from '../../engine/programs/program.js';
import { Config } from '../../platform/config/config.js';
import type { WorkspaceLookup } from '../../platform/database/saved-lookup.js';
import { DomainError } from '../../platform/errors/domain-error.js';
import { Threads } from '../../platform/threads.js';
import type { RunFailure } from '../../runs/life-cycle/model/run.entity.js';
import { mostWork, WORK_TASKS, type Workload } from './work-tasks.js';

/** One match is a rough sample, and a pilot comes on top. Neither should end an honest study. */
const ALLOWED_OVERRUN = 2;

/** Keeps one run from asking for weeks of work. Matches differ too much for a limit on their number. */
@Injectable()
export class WorkLimit {
  constructor(
    private readonly config: Config,
    private readonly threads: Threads,
  ) {}

  /** The work at which a study is stopped, whose programs prove dearer than in the sample. */
  maxWorkFor(lookup: WorkspaceLookup): number {
    return ALLOWED_OVERRUN * this.limitFor(lookup);
  }

  /** `path` is the field that a caller would lower. */
  async require(
    game: string,
    workloads: readonly Workload[],
    path: string,
    lookup: WorkspaceLookup,
  ): Promise<void> {
    const maxRunWork = this.limitFor(lookup);
    const study = { game, workloads };
    if (mostWork(study) <= maxRunWork) return;
    const programs = workloads.flatMap(({ config }) => programsIn(config));
    const hasPrograms = programs.length > 0;
    const work = await (hasPrograms
      ? this.threads.run(WORK_TASKS, 'estimateProgramWork', {
          ...study,
          sources: await lookup.programs.sourcesOf(programs),
        })
      : this.threads.run(WORK_TASKS, 'estimateWork', study));
    if (work <= maxRunWork) return;
    const parts = `matches × ticks × entities${hasPrograms ? ", plus the programs' fuel" : ''}`;
    const message =
      `This would take about ${work.toPrecision(2)} units of work (${parts}), ` +
      `and the limit for one run${lookup.isForUser ? ' of a user' : ''} is ${maxRunWork.toPrecision(2)}. Ask for fewer or shorter matches.`;
    throw new DomainError('TOO_MUCH_WORK', message, [{ path, message }]);
  }

  private limitFor({ isForUser }: WorkspaceLookup): number {
    return (isForUser ? this.config.users : this.config).maxRunWork;
  }
}

/** It leaves out the work that was done, which depends on when the parts ended. */
export function overrunOf(maxWork: number): RunFailure {
  return {
    code: 'TOO_MUCH_WORK',
    message:
      `Its programs proved dearer than at submission, and it was stopped at ${maxWork.toPrecision(2)} ` +
      'units of work. Ask for fewer or shorter matches, or lower rules.matchFuel.',
  };
}
