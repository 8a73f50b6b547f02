import { Injectable } from '@nestjs/common';
import { Config } from '../../platform/config/config.js';
import { DomainError } from '../../platform/errors/domain-error.js';
import { Threads } from '../../platform/threads.js';
import { mostWork, WORK_TASKS, type Workload } from './work-tasks.js';

/** Keeps one run from asking for weeks of work. Matches differ too much for a limit on their number. */
@Injectable()
export class WorkLimit {
  constructor(
    private readonly config: Config,
    private readonly threads: Threads,
  ) {}

  /** `path` is the field that a caller would lower. */
  async require(game: string, workloads: readonly Workload[], path: string): Promise<void> {
    const { maxRunWork } = this.config;
    if (mostWork({ game, workloads }) <= maxRunWork) return;
    const work = await this.threads.run(WORK_TASKS, 'estimateWork', { game, workloads });
    if (work <= maxRunWork) return;
    const message =
      `This would take about ${work.toPrecision(2)} units of work (matches × ticks × entities), ` +
      `and the limit for one run is ${maxRunWork.toPrecision(2)}. Ask for fewer or shorter matches.`;
    throw new DomainError('TOO_MUCH_WORK', message, [{ path, message }]);
  }
}
