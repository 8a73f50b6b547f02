import type { SideInput } from '../../engine/game-shapes.js';
import type { PlaybookName } from '../../engine/game.js';
import { choice, inputShape, integer, number, object, usually } from '../../engine/input/fields.js';
import { DEFAULT_PLAYBOOK, PLAYBOOK_NAMES } from '../../engine/playbooks.js';
import { battleBots } from '../../games/battle-bots/game.js';
import { oneGameInput, rulesField, RUN_FIELDS } from '../../games/game.shapes.js';
import { GAMES } from '../../games/registry.js';
import { given, Input } from '../../platform/shapes/shape.js';
import { SWEEP_FIELD } from '../studies/sweep.js';
import { PRICES_INPUT } from './prices/prices.shapes.js';
import { DEFAULT_GOAL, GOALS, MAX_GIVEN } from './search-spec.js';

export const DEFAULT_TOP = 5;
export const DEFAULT_DUELS = 100;
/** The share of the default effort, where an opponent has a program and so every match is dearer. */
export const EFFORT_WITH_PROGRAMS = 0.05;

/** A game adds fields of its own. */
export interface QuestionInput {
  rules?: object;
  playbook?: PlaybookName;
  opponents?: SideInput[];
  opponentShares?: number[];
  arena?: { bots: SideInput[]; duels?: number };
}

const ARENA = inputShape('BattleBotsArenaInput', 'Bots that all fight each other.', {
  bots: object('The bots.', battleBots.shapes.side, { list: { min: 2, max: MAX_GIVEN } }),
  duels: integer('For each pair.', usually(DEFAULT_DUELS, [1, 1_000_000])),
});

export const SEARCH_GAME_INPUT = oneGameInput<QuestionInput>(
  'SearchGameInput',
  'The game whose builds to search.',
  (game, prefix) =>
    game.search &&
    inputShape(`${prefix}SearchInput`, `What to search for in ${game.title}.`, {
      rules: rulesField(game),
      opponents: object(
        'Scores builds against these, and not against the whole field. These may have programs; a build has none.',
        game.shapes.side,
        {
          optional: true,
          list: { min: 1, max: MAX_GIVEN },
        },
      ),
      opponentShares: number(
        "How much each of `opponents` counts, in order, such as the shares of an equilibrium's mix. Only their proportions matter. Left out, all count alike.",
        { optional: true, min: 0.001, max: 1_000_000, list: { min: 1, max: MAX_GIVEN } },
      ),
      playbook: choice(
        "What plays the builds, and an arena's MegaBot. Given sides have their own.",
        PLAYBOOK_NAMES,
        { default: DEFAULT_PLAYBOOK },
      ),
      ...game.search.fields,
      ...(game === battleBots && {
        arena: object(
          'Ranks just these bots, and mixes their best values into the MegaBot.',
          ARENA,
          { optional: true },
        ),
      }),
    }),
);

const DEFAULT_EFFORTS = GAMES.flatMap(({ search, title }) =>
  search ? `${search.defaultTrials} for ${title}` : [],
);

@Input('SearchInput', 'A search for the best builds of a game.')
export class SearchInput extends given({
  ...RUN_FIELDS,
  game: object('The game, its rules, and what to search.', SEARCH_GAME_INPUT),
  goal: choice(
    'RANKING scores builds against all others alike. EQUILIBRIUM finds the mix of builds that none beats on average. PRICES proposes what each RPG class should cost.',
    GOALS,
    { default: DEFAULT_GOAL },
  ),
  top: integer(`The builds to rank: ${DEFAULT_TOP} if left out. An arena ranks all its bots.`, {
    optional: true,
    min: 1,
    max: 100,
  }),
  trials: integer(
    `The effort: about how many matches to play. Left out, it is ${DEFAULT_EFFORTS.join(', ')}, or ${100 * EFFORT_WITH_PROGRAMS}% of that against a program. It is a half where one side plays VETERAN, and a third where both do. For PRICES it is 12000000, or less for large teams, and at most 100000000.`,
    {
      optional: true,
      min: 200,
      max: 1_000_000_000,
    },
  ),
  prices: object('For the goal PRICES: the budgets, and the costs to choose from.', PRICES_INPUT, {
    optional: true,
  }),
  sweep: SWEEP_FIELD,
}) {}
