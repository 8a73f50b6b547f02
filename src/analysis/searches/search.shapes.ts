import { RulesField } from '../../entrants/sides/rules-field.js';
import type { SideInput } from '../../entrants/sides/side.shapes.js';
import { GAME_APIS, perGameShape, type PerGame } from '../../games/api-registry.js';
import type { GameApi } from '../../games/game-api.js';
import { IntField, ObjectField } from '../../platform/shapes/fields.js';
import { defineShape, Input, OneOfInput } from '../../platform/shapes/shape.js';
import { RunInput } from '../../runs/life-cycle/model/run.shapes.js';
import { SweepField, type SweepInput } from '../studies/sweep.js';

export const DEFAULT_TOP = 5;
export const DEFAULT_DUELS = 100;
const MAX_GIVEN = 32;

/** A game adds fields of its own. */
export interface QuestionInput {
  rules?: object;
  opponents?: SideInput[];
  arena?: { bots: SideInput[]; duels?: number };
}

function ArenaField({ sideInput }: GameApi, prefix: string): PropertyDecorator {
  const shape = defineShape(Input(`${prefix}ArenaInput`, 'Bots that all fight each other.'), {
    bots: ObjectField('The bots.', sideInput, { list: { min: 2, max: MAX_GIVEN } }),
    duels: IntField('For each pair.', {
      optional: true,
      min: 1,
      max: 1_000_000,
      default: DEFAULT_DUELS,
    }),
  });
  return ObjectField(
    'Ranks just these bots, and mixes their best values into the MegaBot.',
    shape,
    { optional: true },
  );
}

export const SearchGameInput = perGameShape<QuestionInput>(
  OneOfInput('SearchGameInput', 'The game whose builds to search.'),
  (game, prefix) =>
    game.search &&
    defineShape(Input(`${prefix}SearchInput`, `What to search for in ${game.title}.`), {
      rules: RulesField(game),
      opponents: ObjectField(
        'Scores builds against these, and not against the whole field.',
        game.sideInput,
        {
          optional: true,
          list: { min: 1, max: MAX_GIVEN },
        },
      ),
      ...game.search.fields,
      ...(game.search.hasArena && { arena: ArenaField(game, prefix) }),
    }),
);

const DEFAULT_EFFORTS = GAME_APIS.flatMap(({ search, title }) =>
  search ? `${search.defaultTrials} for ${title}` : [],
);

@Input('SearchInput', 'A search for the best builds of a game.')
export class SearchInput extends RunInput {
  @ObjectField('The game, its rules, and what to search.', SearchGameInput)
  game!: PerGame<QuestionInput>;

  @IntField(`The builds to rank: ${DEFAULT_TOP} if left out. An arena ranks all its bots.`, {
    optional: true,
    min: 1,
    max: 100,
  })
  top?: number;

  @IntField(
    `The effort: about how many matches to play. Left out, it is ${DEFAULT_EFFORTS.join(', ')}.`,
    {
      optional: true,
      min: 200,
      max: 1_000_000_000,
    },
  )
  trials?: number;

  @SweepField()
  sweep?: SweepInput;
}
