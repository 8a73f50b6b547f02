import type { Game, MatchConfig, Outcome } from '../../engine/game.js';
import { SeededRandom } from '../../engine/random.js';
import { playSilently } from '../../engine/runner.js';
import { findGame } from '../../games/registry.js';
import type { TaskModule } from '../../platform/threads.js';

const SAMPLE_MILLISECONDS = 250;
/** A match with less work is played to its end however late it is. */
const WORK_BETWEEN_LOOKS_AT_THE_CLOCK = 10_000;

export const WORK_TASKS: TaskModule<{ estimateWork: typeof estimateWork }> = {
  url: import.meta.url,
};

/** So many matches, of which this config is typical. */
export interface Workload {
  config: MatchConfig;
  matches: number;
}

interface StudyWork {
  game: string;
  workloads: readonly Workload[];
}

/** Matches × ticks × entities, if every match ran to its tick limit. It plays nothing. */
export function mostWork(study: StudyWork): number {
  return workOf(study, (game, config) => game.tickLimit(config));
}

/** The same from one match of each workload. One that is not over in time counts in full. */
export function estimateWork(study: StudyWork): number {
  const deadline = performance.now() + SAMPLE_MILLISECONDS;
  return workOf(study, (game, config, entities) => {
    const ticksBetweenLooks = Math.ceil(WORK_BETWEEN_LOOKS_AT_THE_CLOCK / entities);
    const givenUp = {} as Outcome;
    let tick = 0;
    const isLate = (): boolean => ++tick % ticksBetweenLooks === 0 && performance.now() > deadline;
    const hurried: Game = {
      ...game,
      outcome: (state) => game.outcome(state) ?? (isLate() ? givenUp : null),
    };
    const { outcome, ticks } = playSilently(hurried, config, new SeededRandom('work'));
    return outcome === givenUp ? game.tickLimit(config) : ticks;
  });
}

function workOf(
  { game: id, workloads }: StudyWork,
  ticksOf: (game: Game, config: MatchConfig, entities: number) => number,
): number {
  const game = findGame(id)!;
  return workloads.reduce((sum, { config, matches }) => {
    const entities = game.view(game.setup(config, new SeededRandom('work'))).entities.length;
    return sum + matches * Math.max(1, ticksOf(game, config, entities)) * entities;
  }, 0);
}
