import { Injectable } from '@nestjs/common';
import { joinPath } from '../../engine/input/fault.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import { tickCostOf } from '../../engine/playbooks.js';
import { chosenGame, findGame, readContest, type PerGame } from '../../games/registry.js';
import type { WorkspaceLookup } from '../../platform/database/saved-lookup.js';
import { rootSeedOf } from '../../platform/seeds.js';
import { Threads } from '../../platform/threads.js';
import type { RunPlan } from '../../runs/life-cycle/model/run-kind.js';
import type { RunEntity } from '../../runs/life-cycle/model/run.entity.js';
import type { RunView } from '../../runs/life-cycle/model/run.shapes.js';
import { Studies, type StudyKind, type StudyOutput } from '../studies/studies.js';
import { sweepWarnings } from '../studies/sweep-warnings.js';
import { planSweep, sweptResult, type Swept } from '../studies/sweep.js';
import { WorkLimit } from '../studies/work-limit.js';
import { arenaMatches } from './bot-arena.js';
import { LEAST_EQUILIBRIUM_TRIALS, leastTrials } from './budget.js';
import { presented, type Findings } from './findings.js';
import { planPrices } from './prices/plan-prices.js';
import { readQuestion, type Question } from './read-question.js';
import { SEARCH_NAMES, type SearchView } from './search-result.shapes.js';
import { DEFAULT_GOAL, programsOf, type SearchSpec } from './search-spec.js';
import { SEARCH_TASKS } from './search-study.js';
import {
  DEFAULT_TOP,
  EFFORT_WITH_PROGRAMS,
  SEARCH_GAME_INPUT,
  type QuestionInput,
  type SearchInput,
} from './search.shapes.js';

type SearchPlan = Swept<SearchSpec>;
type Output = StudyOutput<Findings>;

const MEGA_BOT_HAS_NO_PROGRAM =
  'The MegaBot has no program: it mixes only the values of the bots, and its tactic plays it. ' +
  "A value may have done well only because of its bot's program.";

const ARENA_MIXES_PLAYBOOKS =
  'The bots and the MegaBot do not all have the same playbook, so a score may say more about ' +
  'a playbook than about the values. Give them all the same one.';

@Injectable()
export class SearchKind implements StudyKind<SearchInput, SearchPlan, Findings> {
  readonly names = SEARCH_NAMES;
  readonly programsOf = programsOf;

  constructor(
    studies: Studies,
    private readonly workLimit: WorkLimit,
    private readonly threads: Threads,
  ) {
    studies.register(this, SEARCH_TASKS);
  }

  async plan(
    input: SearchInput,
    seed: string,
    lookup: WorkspaceLookup,
  ): Promise<RunPlan<SearchPlan>> {
    const { goal = DEFAULT_GOAL } = input;
    if (goal !== 'RANKING') refuseGivenSides(input);
    if (input.prices && goal !== 'PRICES')
      throw InvalidInput.at('prices', 'Needs goal to be PRICES.');
    const ask = (gameInput: PerGame<QuestionInput>): Promise<Question> =>
      readContest(gameInput, lookup, (contest, value) =>
        readQuestion(contest, value, rootSeedOf(seed), this.threads),
      );
    if (goal === 'PRICES') {
      const { spec, workloads } = await planPrices(input, ask);
      const { id, rulesVersion } = findGame(spec.game)!;
      await this.workLimit.require(id, workloads, 'trials', lookup);
      return { game: id, rulesVersion, spec: { variants: [spec], sweep: null }, entrantIds: [] };
    }
    const { variants, sweep } = await planSweep(SEARCH_GAME_INPUT, input, async (gameInput) => {
      const question = await ask(gameInput);
      const effort = effortOf(input, question);
      return {
        ...question,
        spec: { ...question.spec, ...effort, ...(goal !== DEFAULT_GOAL && { goal }) },
      };
    });
    const { game, value } = chosenGame(input.game);
    const { id, rulesVersion } = game;
    await this.workLimit.require(
      id,
      variants.flatMap(({ typicalMatches, spec }) =>
        typicalMatches.map((config) => ({ config, matches: spec.trials / typicalMatches.length })),
      ),
      value.arena ? joinPath('game', id, 'arena.duels') : 'trials',
      lookup,
    );
    return {
      game: id,
      rulesVersion,
      spec: { variants: variants.map(({ spec }) => spec), sweep },
      entrantIds: variants[0]!.entrantIds,
    };
  }

  present({ spec, output }: RunEntity<SearchPlan, Output>, common: RunView): SearchView {
    const mixesPrograms = spec.variants.some(
      (one) => one.duels !== null && programsOf(one).length > 0,
    );
    return {
      ...common,
      goal: spec.variants[0]!.goal ?? DEFAULT_GOAL,
      sweepPath: spec.sweep?.path ?? null,
      warnings: [
        ...sweepWarnings(spec, ({ rulesInput: _sent, ...played }) => played, output?.results),
        ...(mixesPrograms ? [MEGA_BOT_HAS_NO_PROGRAM] : []),
        ...(spec.variants.some(mixesPlaybooks) ? [ARENA_MIXES_PLAYBOOKS] : []),
      ],
      result:
        output &&
        sweptResult(
          spec,
          output.results.map((findings) => presented(findings, common.game)),
        ),
    };
  }
}

function refuseGivenSides(input: SearchInput): void {
  const { game, value } = chosenGame(input.game);
  const field = (['opponents', 'opponentShares', 'arena'] as const).find((name) => value[name]);
  if (field) {
    throw InvalidInput.at(
      joinPath('game', game.id, field),
      `An equilibrium finds its own opponents among all the builds. Leave out ${field}, or set goal to RANKING.`,
    );
  }
}

function mixesPlaybooks({ duels, given, playbook }: SearchSpec): boolean {
  return duels !== null && given.some(({ squad }) => squad.playbook !== playbook);
}

function effortOf(
  { goal, top = DEFAULT_TOP, trials }: SearchInput,
  { spec, spaceSize, typicalMatches }: Question,
): Pick<SearchSpec, 'top' | 'trials'> {
  if (spec.duels !== null) {
    if (trials !== undefined)
      throw InvalidInput.at('trials', "An arena's effort is set by arena.duels.");
    return { top, trials: arenaMatches(spec.given.length, spec.duels) };
  }
  if (goal === 'EQUILIBRIUM' && trials !== undefined && trials < LEAST_EQUILIBRIUM_TRIALS) {
    throw InvalidInput.at('trials', `An equilibrium takes at least ${LEAST_EQUILIBRIUM_TRIALS}.`);
  }
  const ranked = Math.min(top, spaceSize);
  const least = leastTrials(ranked);
  if (trials !== undefined && trials < least) {
    throw InvalidInput.at(
      'trials',
      `Ranking ${ranked} builds takes at least ${least}. Raise trials, or lower top.`,
    );
  }
  const tickCost = Math.max(...typicalMatches.map(tickCostOf));
  const share = programsOf(spec).length > 0 ? EFFORT_WITH_PROGRAMS : 1 / tickCost;
  const usual = Math.round(share * findGame(spec.game)!.search!.defaultTrials);
  return { top, trials: trials ?? Math.max(least, usual) };
}
