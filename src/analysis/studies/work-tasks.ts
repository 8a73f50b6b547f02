import type { Game, MatchConfig, Outcome } from '../../engine/game.js';
import { tickCostOf } from '../../engine/playbooks.js';
import { programsIn, type FuelBudget, type Sources } from '../../engine/programs/program.js';
import { SeededRandom } from '../../engine/random.js';
import { playSilently } from '../../engine/runner.js';
import { findGame } from '../../games/registry.js';
import type { TaskModule } from '../../platform/threads.js';
import { loadPrograms } from '../../sandbox/load.js';
import { sampleMatch } from './program-sample.js';
import { hasProgram, programWork } from './program-trials.js';

const SAMPLE_MILLISECONDS = 250;
/** A match with less work is played to its end however late it is. */
const WORK_BETWEEN_LOOKS_AT_THE_CLOCK = 10_000;
/** Where programs play, the sample is bounded by work, which takes about as long as that. */
const SAMPLE_WORK = 2_500_000;

export const WORK_TASKS: TaskModule<{
  estimateWork: typeof estimateWork;
  estimateProgramWork: typeof estimateProgramWork;
}> = {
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

/** The work if every match ran to its tick limit, and burnt all its fuel. It plays nothing. */
export function mostWork(study: StudyWork): number {
  return workOf(study, mostWorkOfMatch);
}

/** The same from one match of each workload. One that is not over in time counts in full. */
export function estimateWork(study: StudyWork): number {
  const deadline = performance.now() + SAMPLE_MILLISECONDS;
  return workOf(study, (game, config, tickWork) => {
    const ticksBetweenLooks = Math.ceil(WORK_BETWEEN_LOOKS_AT_THE_CLOCK / tickWork);
    const givenUp = {} as Outcome;
    let tick = 0;
    const isLate = (): boolean => ++tick % ticksBetweenLooks === 0 && performance.now() > deadline;
    const hurried: Game = {
      ...game,
      outcome: (state) => game.outcome(state) ?? (isLate() ? givenUp : null),
    };
    const { outcome, ticks } = playSilently(hurried, config, new SeededRandom('work'));
    return Math.max(1, outcome === givenUp ? game.tickLimit(config) : ticks) * tickWork;
  });
}

/** The same for a study with programs. Workloads that the sample never reaches count as its mean. */
export async function estimateProgramWork(
  study: StudyWork & { sources: Sources },
): Promise<number> {
  const programs = (await loadPrograms(study.sources))!;
  const allowance = SAMPLE_WORK / study.workloads.length;
  const sampled = { matches: 0, spent: 0, expected: 0 };
  return workOf(study, (game, config, tickWork) => {
    const most = mostWorkOfMatch(game, config, tickWork);
    if (sampled.spent > 2 * SAMPLE_WORK) return Math.min(most, sampled.expected / sampled.matches);
    const sample = sampleMatch(game, config, tickWork, programs, allowance);
    const expected = Math.min(most, sample.expected);
    sampled.matches++;
    sampled.spent += sample.spent;
    sampled.expected += expected;
    return expected;
  });
}

function mostWorkOfMatch(game: Game, config: MatchConfig, tickWork: number): number {
  const ticks = Math.max(1, game.tickLimit(config));
  if (!hasProgram(config)) return ticks * tickWork;
  const { decisionFuel, matchFuel } = config.rules as FuelBudget;
  // Starting has a budget of its own.
  const fuelEach = Math.min(matchFuel, (ticks + 1) * decisionFuel);
  return ticks * tickWork + programWork(config, programsIn(config).length * fuelEach);
}

function workOf(
  { game: id, workloads }: StudyWork,
  workOfMatch: (game: Game, config: MatchConfig, tickWork: number) => number,
): number {
  const game = findGame(id)!;
  return workloads.reduce((sum, { config, matches }) => {
    const entities = game.view(game.setup(config, new SeededRandom('work'))).entities.length;
    return sum + matches * workOfMatch(game, config, entities * tickCostOf(config));
  }, 0);
}
