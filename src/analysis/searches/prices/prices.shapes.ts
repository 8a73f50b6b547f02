import {
  boolean,
  choice,
  inputShape,
  integer,
  json,
  number,
  object,
  text,
} from '../../../engine/input/fields.js';
import { TYPED_RULES, typedExample } from '../../../games/typed-forms.js';
import { complete, Output } from '../../../platform/shapes/shape.js';
import { EstimateView } from '../../studies/estimate.shapes.js';
import { SCORED_BUILD_FIELDS } from '../scored.shapes.js';
import { FLOOD, HOLDS_ITS_OWN, MIN_CONTRIBUTION, MIN_SPENDING, STANDINGS } from './places.js';

const MAX_BUDGETS = 4;
const GOLD = { optional: true, min: 1, max: 10_000 } as const;
const list = { list: true } as const;
const optional = { optional: true } as const;

export const PRICES_INPUT = inputShape('PricesInput', 'What a search for prices may choose from.', {
  budgets: integer(
    'The amounts of gold that one list of prices must suit. Left out, it is `rules.gold`, or 1200.',
    { ...GOLD, list: { min: 1, max: MAX_BUDGETS } },
  ),
  step: integer(
    'Every proposed cost is a multiple of this, and so must every budget be. Left out, it is a round number near a twentieth of the median cost.',
    GOLD,
  ),
  minCost: integer(
    'The least that a class may cost. Left out, it is a quarter of the lowest given cost.',
    GOLD,
  ),
  maxCost: integer('The most that a class may cost. Left out, it is the largest budget.', GOLD),
});

const CLASS_FIELDS = {
  class: text("A built-in class's name, or a saved class's id."),
  name: text('What to call it.'),
};

const STANDING = choice(
  `PLACED if its best team scores at least ${HOLDS_ITS_OWN} against the mix, and OUTCLASSED if less. But CARRIED if that team loses less than ${MIN_CONTRIBUTION} without it, FLOODS if it is over ${100 * FLOOD}% of the members of every good team, and NO_TEAM if no team spends ${100 * MIN_SPENDING}% of the gold on it.`,
  STANDINGS,
);

const RULES_FIELDS = { game: text("The game's id, `rpg`."), ...TYPED_RULES };

@Output('PricedTeam', 'A team, with its score against the mix on fresh seeds.')
export class PricedTeamView extends complete({
  ...SCORED_BUILD_FIELDS,
  example: json('A complete match input at these prices: if it won any, a win.'),
  ...typedExample('example'),
}) {}

@Output('PricedMixMember', 'A team of the equilibrium at one budget and one list of prices.')
class PricedMemberView extends complete({
  ...PricedTeamView.fields,
  share: number('How often to field it, from 0 to 1. The shares add up to 1.'),
}) {}

@Output('PricedClass', 'How one class fares at one budget and one list of prices.')
class PricedClassView extends complete({
  ...CLASS_FIELDS,
  cost: integer('Of one member.'),
  standing: STANDING,
  team: object(
    `The best team found that spends at least ${100 * MIN_SPENDING}% of the gold on it. Null if none does.`,
    PricedTeamView,
    optional,
  ),
  members: integer('How many of this class the team has.'),
  teamSize: integer('How many members the team has in all.'),
  scoreWithout: object(
    "The team's score once those members are taken out. Null if that leaves nobody.",
    EstimateView,
    optional,
  ),
  mixShare: number("Its share of a team's members, on average over the mix."),
}) {}

@Output('PricedField', 'The equilibrium and the classes, at one budget and one list of prices.')
export class PricedFieldView extends complete({
  rules: json('What was measured. Can be sent back as `rules`.'),
  ...RULES_FIELDS,
  equilibriumSearch: json('A complete search input, which finds this equilibrium afresh.'),
  spaceSize: number('The teams that the gold buys.'),
  places: integer('The classes that are PLACED.'),
  mix: object('The equilibrium. The largest share comes first.', PricedMemberView, list),
  counter: object(
    'The best reply to the mix that was found, which may be a member. The further it is over a half, the rougher the mix is.',
    PricedTeamView,
  ),
  classes: object("In the pool's order.", PricedClassView, list),
}) {}

@Output('PricedBudget', 'One budget, at the given prices and at the proposed ones.')
export class PricedBudgetView extends complete({
  gold: integer('The budget.'),
  before: object('At the given prices. The same as `after` if they are kept.', PricedFieldView),
  after: object('At the proposed prices.', PricedFieldView),
}) {}

@Output('ProposedCost', 'What one class costs, and what it should.')
class ProposedCostView extends complete({
  ...CLASS_FIELDS,
  before: integer('As given.'),
  after: integer('As proposed.'),
}) {}

@Output(
  'TriedCost',
  'A quick look at another cost for one class, at the budget where it does best.',
)
export class TriedCostView extends complete({
  cost: integer('Every other class costs what is proposed.'),
  standing: STANDING,
  score: number("Its best team's, from a few hundred matches. Null without a team.", optional),
  places: integer('The classes that are then PLACED, of all.'),
}) {}

@Output('UnplacedClass', 'A class that has a place at no budget, at the proposed prices.')
export class UnplacedView extends complete({
  ...CLASS_FIELDS,
  isBeyondSaving: boolean('Whether it has none at any cost that was tried either.'),
  tried: object('The cheapest first.', TriedCostView, list),
  summary: text('What was tried and what came of it, for a person to read.'),
}) {}

@Output('Prices', 'What each class should cost, so that each has a place in a good team.')
export class PricesView extends complete({
  summary: text('The answer, for a person to read.'),
  rules: json(
    'The given rules with the proposed costs in `classOverrides`, and the first budget as `gold`. Can be sent back as `rules`.',
  ),
  ...RULES_FIELDS,
  costs: object("In the pool's order.", ProposedCostView, list),
  step: integer('Every cost that was tried is a multiple of this.'),
  minCost: integer('The least that a class was allowed to cost.'),
  maxCost: integer('The most that a class was allowed to cost.'),
  budgets: object('In the order in which they were given.', PricedBudgetView, list),
  unplaced: object('Empty if every class has a place at some budget.', UnplacedView, list),
}) {}
