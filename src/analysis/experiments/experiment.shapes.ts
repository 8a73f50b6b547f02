import { boolean, choice, integer, json, number, object, text } from '../../engine/input/fields.js';
import { FAILURE_CAUSES } from '../../engine/programs/sandbox.js';
import { MATCH_GAME_INPUT, RUN_FIELDS } from '../../games/game.shapes.js';
import { typedExample } from '../../games/typed-forms.js';
import { MatchSideView } from '../../matches/playing/match.shapes.js';
import { resourceNames } from '../../platform/resource-names.js';
import { complete, given, Input, Output } from '../../platform/shapes/shape.js';
import { RunView } from '../../runs/life-cycle/model/run.shapes.js';
import { EstimateView, sweptResultShape } from '../studies/estimate.shapes.js';
import { WARNINGS_FIELD } from '../studies/sweep-warnings.js';
import { SWEEP_FIELD } from '../studies/sweep.js';

export const EXPERIMENT_NAMES = resourceNames('experiment');
export const DEFAULT_TRIALS = 1000;
export const MAX_TRIALS = 1_000_000_000;

@Input('ExperimentInput', 'One match-up, played many times with no logs kept.')
export class ExperimentInput extends given({
  ...RUN_FIELDS,
  game: object('The same as for a match. A random side is drawn once.', MATCH_GAME_INPUT),
  trials: integer(
    `The matches to play: ${DEFAULT_TRIALS} if left out. With \`precision\`, the most to play, and no default.`,
    { optional: true, min: 1, max: MAX_TRIALS },
  ),
  precision: number(
    'Plays just enough for the interval of `homeWinRate` to reach this far to each side.',
    { optional: true, min: 0.0001, max: 0.25 },
  ),
  swapSides: boolean('Plays each seed from both sides, so `trials` must be even.', {
    default: true,
  }),
  sweep: SWEEP_FIELD,
}) {}

@Output(
  'Spread',
  'How a number varied over the matches. From 10,000 on, it is kept to four digits.',
)
class SpreadView extends complete({
  mean: number('The mean.'),
  standardDeviation: number('The standard deviation.'),
  min: integer('The least.'),
  p5: integer('The 5th percentile.'),
  p25: integer('The lower quartile.'),
  median: integer('The median.'),
  p75: integer('The upper quartile.'),
  p95: integer('The 95th percentile.'),
  max: integer('The greatest.'),
}) {}

@Output('ExampleMatch', 'One of the trials.')
export class ExampleMatchView extends complete({
  swapped: boolean('Whether the entrant that was given as home plays AWAY in it.'),
  input: json('A complete match input. Submit it to get this very match, with its replay.'),
  ...typedExample('input'),
}) {}

@Output('ExampleMatches', 'Trials that are worth watching.')
class ExampleMatchesView extends complete({
  typicalWin: object(
    "The favourite's win of median length. Null if all were draws.",
    ExampleMatchView,
    { optional: true },
  ),
  upset: object("The other's win of median length. Null if it never won.", ExampleMatchView, {
    optional: true,
  }),
  longest: object('The longest match.', ExampleMatchView),
}) {}

@Output('ExperimentForfeits', "The matches in which one entrant's program failed in one way.")
class ForfeitsView extends complete({
  entrant: choice('Whose program, whichever side it played.', ['home', 'away']),
  cause: choice('How it failed.', Object.keys(FAILURE_CAUSES)),
  matches: integer('How often.'),
  example: object("The first of them. That match's program log has the error.", ExampleMatchView),
}) {}

@Output('ExperimentStatistic', "One of the game's own statistics, as a mean for each match.")
export class StatisticView extends complete({
  name: text('Such as `goals`, `catches` or `damage`.'),
  description: text('What it counts for an entrant.'),
  home: object("Home's mean.", EstimateView),
  away: object("Away's mean.", EstimateView),
}) {}

@Output(
  'ExperimentFindings',
  '"Home" is the entrant that was given as home, whichever side it played.',
)
export class FindingsView extends complete({
  trials: integer('The matches that were counted, draws included.'),
  pilotTrials: integer('The further matches that only served to choose `trials`.'),
  precisionReached: boolean(
    'Whether the interval is as narrow as asked. Null without `precision`.',
    { optional: true },
  ),
  homeWins: integer('The matches that home won.'),
  awayWins: integer('The matches that away won.'),
  draws: integer('The matches that were drawn.'),
  timeLimits: integer('The matches that ended with the reason `TIME_LIMIT`, decided or not.'),
  homeForfeits: integer("The matches in which home's program failed."),
  awayForfeits: integer("The matches in which away's program failed."),
  forfeits: object('The same by cause, with the most frequent first.', ForfeitsView, {
    list: true,
  }),
  homeWinRate: object("Home's chance to win.", EstimateView),
  awayWinRate: object("Away's chance to win.", EstimateView),
  drawRate: object('The chance of a draw.', EstimateView),
  timeLimitRate: object('The chance of reaching the time limit.', EstimateView),
  firstSideAdvantage: object(
    'The win rate less the loss rate of whoever played as HOME. Null without `swapSides`.',
    EstimateView,
    { optional: true },
  ),
  ticks: object("The matches' lengths.", SpreadView),
  homeScore: object("Home's scores.", SpreadView),
  awayScore: object("Away's scores.", SpreadView),
  statistics: object(
    "The game's own statistics. Empty if release 1.0.0 played any of the trials.",
    StatisticView,
    { list: true },
  ),
  examples: object('Trials that are worth watching.', ExampleMatchesView),
}) {}

@Output('Experiment', 'The answer to "which is better?", from many silent matches.', {
  implements: RunView,
})
export class ExperimentView extends complete({
  ...RunView.fields,
  home: object('The entrant that was given as home.', MatchSideView),
  away: object('The entrant that was given as away.', MatchSideView),
  sweepPath: text('The field that the sweep varies.', { optional: true }),
  warnings: WARNINGS_FIELD,
  result: object('Null until it has completed.', sweptResultShape('Experiment', FindingsView), {
    optional: true,
  }),
}) {}
