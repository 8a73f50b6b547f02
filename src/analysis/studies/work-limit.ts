import { Injectable } from '@nestjs/common';
import type { MatchConfig } from '../../engine/game.js';
import { Config } from '../../platform/config/config.js';
import { DomainError } from '../../platform/errors/domain-error.js';
import { Threads } from '../../platform/threads.js';
import { WORK_TASKS } from './work-tasks.js';

/** So many matches, of which this config is typical. */
export interface Workload {
  config: MatchConfig;
  matches: number;
}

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
    let work = 0;
    for (const { config, matches } of workloads) {
      work += matches * (await this.threads.run(WORK_TASKS, 'workOfOneMatch', { game, config }));
      if (work <= maxRunWork) continue;
      const message =
        `This would take at least ${work.toPrecision(2)} units of work (matches × ticks × entities), ` +
        `and the limit for one run is ${maxRunWork.toPrecision(2)}. Ask for fewer or shorter matches.`;
      throw new DomainError('TOO_MUCH_WORK', message, [{ path, message }]);
    }
  }
}
