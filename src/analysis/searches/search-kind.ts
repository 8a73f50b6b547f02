import { Injectable } from '@nestjs/common';
import type { SavedLookup } from '../../engine/entry/saved.js';
import { joinPath } from '../../engine/input/fault.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import { chosenGame, findGame, readContest } from '../../games/registry.js';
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
import { leastTrials } from './budget.js';
import { readQuestion, type Question } from './read-question.js';
import { SEARCH_NAMES, type FindingsView, type SearchView } from './search-result.shapes.js';
import type { SearchSpec } from './search-spec.js';
import { SEARCH_TASKS } from './search-study.js';
import { DEFAULT_TOP, SEARCH_GAME_INPUT, type SearchInput } from './search.shapes.js';

type SearchPlan = Swept<SearchSpec>;
type Output = StudyOutput<FindingsView>;

@Injectable()
export class SearchKind implements StudyKind<SearchInput, SearchPlan, FindingsView> {
  readonly names = SEARCH_NAMES;

  constructor(
    studies: Studies,
    private readonly workLimit: WorkLimit,
    private readonly threads: Threads,
  ) {
    studies.register(this, SEARCH_TASKS);
  }

  async plan(input: SearchInput, seed: string, lookup: SavedLookup): Promise<RunPlan<SearchPlan>> {
    const { variants, sweep } = await planSweep(SEARCH_GAME_INPUT, input, async (gameInput) => {
      const question = await readContest(gameInput, lookup, (contest, value) =>
        readQuestion(contest, value, rootSeedOf(seed), this.threads),
      );
      return { ...question, spec: { ...question.spec, ...effortOf(input, question) } };
    });
    const { game, value } = chosenGame(input.game);
    const { id, rulesVersion } = game;
    await this.workLimit.require(
      id,
      variants.map(({ typicalMatch, spec }) => ({ config: typicalMatch, matches: spec.trials })),
      value.arena ? joinPath('game', id, 'arena.duels') : 'trials',
    );
    return {
      game: id,
      rulesVersion,
      spec: { variants: variants.map(({ spec }) => spec), sweep },
      entrantIds: variants[0]!.entrantIds,
    };
  }

  present({ spec, output }: RunEntity<SearchPlan, Output>, common: RunView): SearchView {
    return {
      ...common,
      sweepPath: spec.sweep?.path ?? null,
      warnings: sweepWarnings(spec, ({ rulesInput: _sent, ...played }) => played, output?.results),
      result: output && sweptResult(spec, output.results),
    };
  }
}

function effortOf(
  { top = DEFAULT_TOP, trials }: SearchInput,
  { spec, spaceSize }: Question,
): Pick<SearchSpec, 'top' | 'trials'> {
  if (spec.duels !== null) {
    if (trials !== undefined)
      throw InvalidInput.at('trials', "An arena's effort is set by arena.duels.");
    return { top, trials: arenaMatches(spec.given.length, spec.duels) };
  }
  const ranked = Math.min(top, spaceSize);
  const least = leastTrials(ranked);
  if (trials !== undefined && trials < least) {
    throw InvalidInput.at(
      'trials',
      `Ranking ${ranked} builds takes at least ${least}. Raise trials, or lower top.`,
    );
  }
  return { top, trials: trials ?? Math.max(least, findGame(spec.game)!.search!.defaultTrials) };
}
