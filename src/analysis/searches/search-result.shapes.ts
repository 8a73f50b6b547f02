import {
  boolean,
  choice,
  integer,
  json,
  number,
  object,
  scalar,
  text,
} from '../../engine/input/fields.js';
import { typedExample } from '../../games/typed-forms.js';
import { resourceNames } from '../../platform/resource-names.js';
import { complete, Output } from '../../platform/shapes/shape.js';
import { RunView } from '../../runs/life-cycle/model/run.shapes.js';
import { EstimateView, sweptResultShape } from '../studies/estimate.shapes.js';
import { WARNINGS_FIELD } from '../studies/sweep-warnings.js';
import { EquilibriumView } from './equilibrium/equilibrium.shapes.js';
import { PricesView } from './prices/prices.shapes.js';
import { ScoredView } from './scored.shapes.js';
import { GOALS } from './search-spec.js';

export const SEARCH_NAMES = resourceNames('search', 'searches');

const list = { list: true } as const;

@Output('SearchContender', 'A team or bot, with its score against the field.')
class ContenderView extends complete({
  ...ScoredView.fields,
  against: object(
    "Each given opponent, each member of an equilibrium, or for the MegaBot each bot, with this entrant's score against it.",
    ScoredView,
    list,
  ),
  example: json(
    'A complete match input: if it won any, a win over the strongest rival that it beat.',
  ),
  ...typedExample('example'),
}) {}

@Output('RankedEntrant', 'One of the best builds, with its score against the field.')
class RankedView extends complete({
  ...ContenderView.fields,
  rank: integer('From 1.'),
  tiedWith: integer(
    'The ranks whose scores differ from this one by no more than chance explains.',
    list,
  ),
  beatenBy: object(
    'The builds that were found to beat it, with their scores against it.',
    ScoredView,
    list,
  ),
  headToHead: object(
    'Its score against each ranked entrant, in order. Against itself, a half.',
    EstimateView,
    list,
  ),
}) {}

@Output('SearchTrait', 'How the builds with one class, role or parameter value fare.')
export class TraitView extends complete({
  parameter: text('Such as `class`, `role`, `tactic` or `range`.'),
  value: scalar('Such as "MAGE" or 3.'),
  name: text('What to call it.'),
  share: number('The share of the surveyed builds that have it.'),
  score: object('The mean score of builds that have it.', EstimateView),
  scoreWithout: object('The mean score of the others. Null if there were none.', EstimateView, {
    optional: true,
  }),
}) {}

@Output('SearchFindings', 'The best builds, and what they have in common.')
export class FindingsView extends complete({
  spaceSize: number('The builds that there are to choose from.'),
  candidates: integer('The builds that were tried.'),
  exhaustive: boolean('Whether every build met every opponent.'),
  trials: integer('The matches that were played.'),
  ranking: object(
    'Best first. For an equilibrium, by their scores against its mix.',
    RankedView,
    list,
  ),
  traits: object('By parameter, and then best first.', TraitView, list),
  megaBot: object(
    "The legal mix of an arena's most successful values, which may equal one of its bots. Null without an arena.",
    ContenderView,
    { optional: true },
  ),
  equilibrium: object('Null unless the goal is EQUILIBRIUM.', EquilibriumView, { optional: true }),
  prices: object(
    'Null unless the goal is PRICES, which leaves `ranking` and `traits` empty.',
    PricesView,
    { optional: true },
  ),
}) {}

@Output('Search', 'The answer to "what is best?", from many silent matches.', {
  implements: RunView,
})
export class SearchView extends complete({
  ...RunView.fields,
  goal: choice('What it looks for.', GOALS),
  sweepPath: text('The field that the sweep varies.', { optional: true }),
  warnings: WARNINGS_FIELD,
  result: object('Null until it has completed.', sweptResultShape('Search', FindingsView), {
    optional: true,
  }),
}) {}
