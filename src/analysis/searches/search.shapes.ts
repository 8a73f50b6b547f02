import type { SideInput } from '../../engine/game-shapes.js';
import { inputShape, integer, object, usually } from '../../engine/input/fields.js';
import { battleBots } from '../../games/battle-bots/game.js';
import { oneGameInput, rulesField, RUN_FIELDS } from '../../games/game.shapes.js';
import { GAMES } from '../../games/registry.js';
import { given, Input } from '../../platform/shapes/shape.js';
import { SWEEP_FIELD } from '../studies/sweep.js';

export const DEFAULT_TOP = 5;
export const DEFAULT_DUELS = 100;
/** The share of the default effort, where an opponent has a program and so every match is dearer. */
export const EFFORT_WITH_PROGRAMS = 0.05;
const MAX_GIVEN = 32;

/** A game adds fields of its own. */
export interface QuestionInput {
  rules?: object;
  opponents?: SideInput[];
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
  top: integer(`The builds to rank: ${DEFAULT_TOP} if left out. An arena ranks all its bots.`, {
    optional: true,
    min: 1,
    max: 100,
  }),
  trials: integer(
    `The effort: about how many matches to play. Left out, it is ${DEFAULT_EFFORTS.join(', ')}, or ${100 * EFFORT_WITH_PROGRAMS}% of that against a program.`,
    {
      optional: true,
      min: 200,
      max: 1_000_000_000,
    },
  ),
  sweep: SWEEP_FIELD,
}) {}
