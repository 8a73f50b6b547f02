import { SeededRandom } from '../../engine/random.js';
import type { TaskModule } from '../../platform/threads.js';
import { studyTasks, type StudyTasks } from '../studies/study-tasks.js';
import type { Study } from '../studies/study.js';
import { bestBuilds } from './best-builds.js';
import { arena } from './bot-arena.js';
import { equilibriumStudy } from './equilibrium/equilibrium-study.js';
import type { Findings } from './findings.js';
import { pricesStudy } from './prices/prices-study.js';
import { player } from './search-player.js';
import { spaceOf, type SearchSpec, type SpaceSpec } from './search-spec.js';
import { emptyTally, merge, type SearchTally, type SearchTask } from './search-tally.js';

export const searchStudy: Study<SearchSpec, SearchTask, SearchTally, Findings> = {
  inquire(spec) {
    if (spec.goal === 'EQUILIBRIUM') return equilibriumStudy(spec);
    if (spec.goal === 'PRICES') return pricesStudy(spec);
    return spec.duels === null ? bestBuilds(spec) : arena(spec, spec.duels);
  },
  emptyTally,
  player,
  merge,
};

export const SEARCH_TASKS: TaskModule<StudyTasks & { peek: typeof peek }> = {
  url: import.meta.url,
};
export const { advance, play } = studyTasks(searchStudy);

/** The size of a space, and two of its lineups, by which a submission is checked. */
export function peek(spec: SpaceSpec): { size: number; home: object; away: object } {
  const space = spaceOf(spec);
  const random = new SeededRandom('peek');
  const draw = (): object => space.lineupOf(space.draw(random));
  return { size: space.size, home: draw(), away: draw() };
}
