import type { Pricing } from '../../../engine/build-space.js';
import { joinPath, type Fault } from '../../../engine/input/fault.js';
import type { Given } from '../../../engine/input/fields.js';
import { InvalidInput, refuseIfAny, within } from '../../../engine/input/invalid-input.js';
import { tickCostOf } from '../../../engine/playbooks.js';
import { chosenGame, GAMES, type PerGame } from '../../../games/registry.js';
import type { Workload } from '../../studies/work-tasks.js';
import type { Question } from '../read-question.js';
import type { SearchSpec } from '../search-spec.js';
import type { QuestionInput, SearchInput } from '../search.shapes.js';
import { mean, sum } from './places.js';
import { median, nearestCost, type Costs, type PriceRange } from './price-range.js';
import type { PRICES_INPUT } from './prices.shapes.js';

const USUAL_TRIALS = 12_000_000;
const MAX_TRIALS = 100_000_000;
/** For each class at each budget. It pays for a few lists of prices, and for measuring two. */
const LEAST_TRIALS_EACH = 50_000;
/** Beyond so many members of the median cost, a match's work grows with the square of the budget. */
const USUAL_TEAM_SIZE = 8;
const ROUND_STEPS = [1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500];
const STEPS_IN_A_COST = 20;
/** Bounds the table that counts the teams, which is made anew for every list of prices. */
const MAX_STEPS_IN_A_BUDGET = 2000;

type Ask = (game: PerGame<QuestionInput>) => Promise<Question>;

/** Checks a search for prices. `ask` reads the game's part of it, as for any search. */
export async function planPrices(
  input: SearchInput,
  ask: Ask,
): Promise<{ spec: SearchSpec; workloads: Workload[] }> {
  const { game, value } = chosenGame(input.game);
  const pricing = game.search!.pricing;
  if (!pricing) {
    const priced = GAMES.filter(({ search }) => search?.pricing).map(({ id }) => `game.${id}`);
    throw InvalidInput.at(
      'goal',
      `${game.title} has no classes to price. PRICES needs ${priced.join(' or ')}.`,
    );
  }
  refuseIfAny(
    (['top', 'sweep'] as const)
      .filter((path) => input[path] !== undefined)
      .map((path) => ({ path, message: `A search for prices takes no ${path}. Leave it out.` })),
  );

  const gamePath = joinPath('game', game.id);
  const { budgets, questions } = await askAtEachBudget(input, pricing, ask);
  const { spec, typicalMatches } = questions[0]!;
  const wares = pricing.waresOf(spec.scope);
  await within(gamePath, () => {
    if (wares.length < 2)
      throw InvalidInput.at(
        joinPath('rules', pricing.waresRule),
        'Prices weigh classes against each other. Give at least two.',
      );
    pricing.withCosts(value.rules ?? {}, wares);
  });

  const costs = wares.map(({ cost }) => cost);
  const range = await within('prices', () => rangeOf(input.prices ?? {}, budgets, costs));
  const { rules: _rules, ...question } = value;
  const prices = { ...range, budgets, question };
  const trials = trialsOf(input.trials, budgets, costs, tickCostOf(typicalMatches[0]!));
  // Bounds that force costs down make the teams larger than those that were drawn.
  const growth = Math.max(1, sum(costs) / sum(costs.map((cost) => nearestCost(prices, cost))));
  return {
    spec: { ...spec, goal: 'PRICES', top: 0, trials, prices },
    workloads: questions.map((asked) => ({
      config: asked.typicalMatches[0]!,
      matches: (growth * growth * trials) / budgets.length,
    })),
  };
}

/** The given prices are measured too, so each budget must buy a team at them. */
async function askAtEachBudget(
  input: SearchInput,
  { budget: { rule, usual } }: Pricing,
  ask: Ask,
): Promise<{ budgets: number[]; questions: Question[] }> {
  const { game, value } = chosenGame(input.game);
  const rulePath = joinPath('game', game.id, 'rules', rule);
  const ruled = (value.rules as Record<string, number | undefined> | undefined)?.[rule];
  const listed = input.prices?.budgets;
  const budgets = listed ?? [ruled ?? usual];
  if (ruled !== undefined && !budgets.includes(ruled))
    throw InvalidInput.at(
      rulePath,
      `${ruled} is not one of prices.budgets. Add it there, or leave this out.`,
    );

  const questions: Question[] = [];
  for (const [place, budget] of budgets.entries()) {
    const path = listed ? joinPath('prices.budgets', place) : rulePath;
    if (budgets.indexOf(budget) < place) throw InvalidInput.at(path, `${budget} is listed twice.`);
    try {
      questions.push(
        await ask({ [game.id]: { ...value, rules: { ...value.rules, [rule]: budget } } }),
      );
    } catch (error) {
      if (!(error instanceof InvalidInput)) throw error;
      throw new InvalidInput(
        error.faults.map((fault): Fault => (fault.path === rulePath ? { ...fault, path } : fault)),
      );
    }
  }
  return { budgets, questions };
}

function rangeOf(
  given: Given<typeof PRICES_INPUT.fields>,
  budgets: number[],
  costs: Costs,
): PriceRange {
  const largest = Math.max(...budgets);
  const finest = Math.ceil(largest / MAX_STEPS_IN_A_BUDGET);
  const fitting = ROUND_STEPS.filter(
    (step) => step >= finest && budgets.every((budget) => budget % step === 0),
  );
  const usualStep =
    fitting.findLast((step) => step <= median(costs) / STEPS_IN_A_COST) ?? fitting[0];
  const step = given.step ?? usualStep;
  if (step === undefined)
    throw InvalidInput.at(
      'step',
      `No round step of ${finest} or more divides every budget. Give one, or use rounder budgets.`,
    );
  if (step < finest)
    throw InvalidInput.at('step', `Must be at least ${finest} for a budget of ${largest}.`);
  const odd = budgets.find((budget) => budget % step !== 0);
  if (odd !== undefined)
    throw InvalidInput.at(
      'step',
      `Must divide every budget, but ${odd} is not a multiple of ${step}.`,
    );

  const down = (cost: number): number => step * Math.floor(cost / step);
  const maxCost = down(given.maxCost ?? largest);
  if (maxCost === 0) throw InvalidInput.at('maxCost', `Must be at least the step, ${step}.`);
  const usualMin = Math.min(maxCost, Math.max(step, down(Math.min(...costs) / 4)));
  const minCost = step * Math.ceil((given.minCost ?? usualMin) / step);
  const smallest = Math.min(...budgets);
  if (minCost > smallest)
    throw InvalidInput.at(
      'minCost',
      `A budget of ${smallest} would buy nobody. Give at most that.`,
    );
  if (minCost > maxCost)
    throw InvalidInput.at(
      'minCost',
      `No multiple of ${step} lies between this and maxCost, ${given.maxCost ?? largest}.`,
    );
  return { step, minCost, maxCost };
}

function trialsOf(
  given: number | undefined,
  budgets: readonly number[],
  costs: Costs,
  tickCost: number,
): number {
  const least = LEAST_TRIALS_EACH * costs.length * budgets.length;
  if (given === undefined) {
    const sizes = budgets.map((budget) => budget / median(costs) / USUAL_TEAM_SIZE);
    const work = Math.max(1, mean(sizes.map((size) => size * size)));
    return Math.max(least, Math.round(USUAL_TRIALS / work / tickCost));
  }
  if (given >= least && given <= MAX_TRIALS) return given;
  const at = budgets.length === 1 ? 'one budget' : `${budgets.length} budgets`;
  throw InvalidInput.at(
    'trials',
    `Pricing ${costs.length} classes at ${at} takes from ${least} to ${MAX_TRIALS}.`,
  );
}
