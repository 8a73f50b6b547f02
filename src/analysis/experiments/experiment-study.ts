import { deriveSeed } from '../../engine/random.js';
import { studyTasks, type StudyTaskModule } from '../studies/study-tasks.js';
import type { Inquiry, Study } from '../studies/study.js';
import { player } from './experiment-player.js';
import { matchesPerSeed, type ExperimentSpec } from './experiment-spec.js';
import { emptyTally, merge, type ExperimentTally } from './experiment-tally.js';
import type { FindingsView } from './experiment.shapes.js';
import { findingsOf } from './findings.js';
import { pilotSeeds, seedsAfterPilot } from './sample-size.js';

const PILOT_PROGRESS = 0.05;

function* inquire(spec: ExperimentSpec): Inquiry<string, ExperimentTally, FindingsView> {
  const { seed, precision } = spec;
  let count = spec.trials / matchesPerSeed(spec);
  let pilotCount = 0;
  if (precision !== null) {
    pilotCount = Math.min(count, pilotSeeds(precision));
    const task = deriveSeed(seed, 'pilot');
    const [pilot] = yield {
      series: [{ task, from: 0, count: pilotCount }],
      progress: PILOT_PROGRESS,
    };
    count = Math.min(count, seedsAfterPilot(pilot!.rates.home, precision));
  }
  const [tally] = yield { series: [{ task: seed, from: 0, count }], progress: 1 };
  return findingsOf(spec, tally!, pilotCount);
}

export const experimentStudy: Study<ExperimentSpec, string, ExperimentTally, FindingsView> = {
  inquire,
  emptyTally,
  player,
  merge,
};

export const EXPERIMENT_TASKS: StudyTaskModule = { url: import.meta.url };
export const { advance, play } = studyTasks(experimentStudy);
