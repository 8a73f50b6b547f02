import { Injectable } from '@nestjs/common';
import { sideInPlace } from '../../engine/entry/enter.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import { DEFAULT_PLAYBOOK } from '../../engine/playbooks.js';
import { programsIn, type ProgramReference } from '../../engine/programs/program.js';
import type { SideKey } from '../../engine/side.js';
import { MATCH_GAME_INPUT } from '../../games/game.shapes.js';
import { chosenGame } from '../../games/registry.js';
import type { MatchSideView } from '../../matches/playing/match.shapes.js';
import { planMatch, sideView } from '../../matches/playing/plan-match.js';
import type { WorkspaceLookup } from '../../platform/database/saved-lookup.js';
import { rootSeedOf } from '../../platform/seeds.js';
import type { RunPlan } from '../../runs/life-cycle/model/run-kind.js';
import type { RunEntity } from '../../runs/life-cycle/model/run.entity.js';
import type { RunView } from '../../runs/life-cycle/model/run.shapes.js';
import { Studies, type StudyKind, type StudyOutput } from '../studies/studies.js';
import { sweepWarnings } from '../studies/sweep-warnings.js';
import { planSweep, sweptResult, type Swept } from '../studies/sweep.js';
import { WorkLimit } from '../studies/work-limit.js';
import { matchesPerSeed, type ExperimentSpec } from './experiment-spec.js';
import { EXPERIMENT_TASKS } from './experiment-study.js';
import {
  DEFAULT_TRIALS,
  EXPERIMENT_NAMES,
  MAX_TRIALS,
  type ExperimentInput,
  type ExperimentView,
  type FindingsView,
} from './experiment.shapes.js';
import { LATER_FINDINGS } from './findings.js';
import { seedsAtWorst } from './sample-size.js';

type StoredSide = Omit<MatchSideView, 'playbook'> & Partial<MatchSideView>;
type ExperimentPlan = Swept<ExperimentSpec> & Record<SideKey, StoredSide>;
type Output = StudyOutput<FindingsView>;

@Injectable()
export class ExperimentKind implements StudyKind<ExperimentInput, ExperimentPlan, FindingsView> {
  readonly names = EXPERIMENT_NAMES;

  constructor(
    studies: Studies,
    private readonly workLimit: WorkLimit,
  ) {
    studies.register(this, EXPERIMENT_TASKS);
  }

  async plan(
    input: ExperimentInput,
    seed: string,
    lookup: WorkspaceLookup,
  ): Promise<RunPlan<ExperimentPlan>> {
    const size = sizeOf(input);
    const { variants: matches, sweep } = await planSweep(
      MATCH_GAME_INPUT,
      input,
      async (gameInput) => {
        const { game, value } = chosenGame(gameInput);
        const match = await planMatch(gameInput, seed, lookup);
        const { config } = match.spec;
        const side = (key: SideKey): object => sideInPlace(game, config[key]);
        const matchUp = { home: side('home'), away: side('away'), rules: value.rules };
        return {
          match,
          spec: { game: match.game, seed: rootSeedOf(seed), config, matchUp, ...size },
        };
      },
    );
    const { match } = matches[0]!;
    const variants = matches.map(({ spec }) => spec);
    const workloads = variants.map(({ config, trials }) => ({ config, matches: trials }));
    await this.workLimit.require(
      match.game,
      workloads,
      input.precision === undefined ? 'trials' : 'precision',
      lookup,
    );
    return {
      ...match,
      spec: {
        variants,
        sweep,
        home: sideView(match.spec, 'home'),
        away: sideView(match.spec, 'away'),
      },
    };
  }

  programsOf({ config }: ExperimentSpec): ProgramReference[] {
    return programsIn(config);
  }

  present({ spec, output }: RunEntity<ExperimentPlan, Output>, common: RunView): ExperimentView {
    const { home, away, sweep } = spec;
    return {
      ...common,
      home: withPlaybook(home),
      away: withPlaybook(away),
      sweepPath: sweep?.path ?? null,
      warnings: sweepWarnings(spec, ({ config }) => config, output?.results),
      result:
        output &&
        sweptResult(
          spec,
          output.results.map((findings) => ({ ...LATER_FINDINGS, ...findings })),
        ),
    };
  }
}

/** The sides that an earlier version stored name none. */
function withPlaybook({ playbook = DEFAULT_PLAYBOOK, ...side }: StoredSide): MatchSideView {
  return { ...side, playbook };
}

function sizeOf({
  trials,
  precision,
  swapSides = true,
}: ExperimentInput): Pick<ExperimentSpec, 'trials' | 'precision' | 'swapSides'> {
  const legs = matchesPerSeed({ swapSides });
  if (trials !== undefined && trials % legs !== 0) {
    throw InvalidInput.at(
      'trials',
      'Must be even, since each seed is played from both sides. Or set swapSides to false.',
    );
  }
  if (precision === undefined)
    return { trials: trials ?? DEFAULT_TRIALS, precision: null, swapSides };
  return {
    trials: Math.min(trials ?? MAX_TRIALS, seedsAtWorst(precision) * legs),
    precision,
    swapSides,
  };
}
