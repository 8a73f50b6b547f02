import type { MatchUp } from '../../engine/entry/enter.js';
import type { Estimate } from '../../engine/statistics/estimate.js';
import type { Spread } from '../../engine/statistics/histogram.js';
import { MATCH_GAME_INPUT } from '../../games/game.shapes.js';
import type { PerGame } from '../../games/registry.js';
import { MatchSideView } from '../../matches/playing/match.shapes.js';
import { resourceNames } from '../../platform/resource-names.js';
import {
  BooleanField,
  IntField,
  JsonField,
  NumberField,
  ObjectField,
  TextField,
} from '../../platform/shapes/fields.js';
import { Input, Output } from '../../platform/shapes/shape.js';
import { RunInput, RunView } from '../../runs/life-cycle/model/run.shapes.js';
import { EstimateField, sweptResultShape } from '../studies/estimate.shapes.js';
import { SweepField, type SweepInput } from '../studies/sweep.js';
import type { ExampleMatch, Findings } from './findings.js';

export const EXPERIMENT_NAMES = resourceNames('experiment');
export const DEFAULT_TRIALS = 1000;
export const MAX_TRIALS = 1_000_000_000;

@Input('ExperimentInput', 'One match-up, played many times with no logs kept.')
export class ExperimentInput extends RunInput {
  @ObjectField('The same as for a match. A random side is drawn once.', MATCH_GAME_INPUT)
  game!: PerGame<MatchUp>;

  @IntField(
    `The matches to play: ${DEFAULT_TRIALS} if left out. With \`precision\`, the most to play, and no default.`,
    { optional: true, min: 1, max: MAX_TRIALS },
  )
  trials?: number;

  @NumberField(
    'Plays just enough for the interval of `homeWinRate` to reach this far to each side.',
    { optional: true, min: 0.0001, max: 0.25 },
  )
  precision?: number;

  @BooleanField('Plays each seed from both sides, so `trials` must be even.', {
    optional: true,
    default: true,
  })
  swapSides?: boolean;

  @SweepField()
  sweep?: SweepInput;
}

@Output(
  'Spread',
  'How a number varied over the matches. From 10,000 on, it is kept to four digits.',
)
class SpreadView implements Spread {
  @NumberField('The mean.') mean!: number;
  @NumberField('The standard deviation.') standardDeviation!: number;
  @IntField('The least.') min!: number;
  @IntField('The 5th percentile.') p5!: number;
  @IntField('The lower quartile.') p25!: number;
  @IntField('The median.') median!: number;
  @IntField('The upper quartile.') p75!: number;
  @IntField('The 95th percentile.') p95!: number;
  @IntField('The greatest.') max!: number;
}

@Output('ExampleMatch', 'One of the trials.')
class ExampleMatchView implements ExampleMatch {
  @BooleanField('Whether the entrant that was given as home plays AWAY in it.') swapped!: boolean;
  @JsonField('A complete match input. Submit it to get this very match, with its replay.')
  input!: object;
}

@Output('ExampleMatches', 'Trials that are worth watching.')
class ExampleMatchesView {
  @ObjectField("The favourite's win of median length. Null if all were draws.", ExampleMatchView, {
    optional: true,
  })
  typicalWin!: ExampleMatch | null;

  @ObjectField("The other's win of median length. Null if it never won.", ExampleMatchView, {
    optional: true,
  })
  upset!: ExampleMatch | null;

  @ObjectField('The longest match.', ExampleMatchView)
  longest!: ExampleMatch;
}

@Output(
  'ExperimentFindings',
  '"Home" is the entrant that was given as home, whichever side it played.',
)
class FindingsView implements Findings {
  @IntField('The matches that were counted, draws included.') trials!: number;
  @IntField('The further matches that only served to choose `trials`.') pilotTrials!: number;
  @BooleanField('Whether the interval is as narrow as asked. Null without `precision`.', {
    optional: true,
  })
  precisionReached!: boolean | null;
  @IntField('The matches that home won.') homeWins!: number;
  @IntField('The matches that away won.') awayWins!: number;
  @IntField('The matches that were drawn.') draws!: number;
  @IntField('The matches that ended with the reason `TIME_LIMIT`, decided or not.')
  timeLimits!: number;
  @EstimateField("Home's chance to win.") homeWinRate!: Estimate;
  @EstimateField("Away's chance to win.") awayWinRate!: Estimate;
  @EstimateField('The chance of a draw.') drawRate!: Estimate;
  @EstimateField('The chance of reaching the time limit.') timeLimitRate!: Estimate;
  @EstimateField(
    'The win rate less the loss rate of whoever played as HOME. Null without `swapSides`.',
    true,
  )
  firstSideAdvantage!: Estimate | null;
  @ObjectField("The matches' lengths.", SpreadView) ticks!: Spread;
  @ObjectField("Home's scores.", SpreadView) homeScore!: Spread;
  @ObjectField("Away's scores.", SpreadView) awayScore!: Spread;
  @ObjectField('Trials that are worth watching.', ExampleMatchesView)
  examples!: Findings['examples'];
}

@Output('Experiment', 'The answer to "which is better?", from many silent matches.', {
  implements: RunView,
})
export class ExperimentView extends RunView {
  @ObjectField('The entrant that was given as home.', MatchSideView) home!: MatchSideView;
  @ObjectField('The entrant that was given as away.', MatchSideView) away!: MatchSideView;
  @TextField('The field that the sweep varies.', { optional: true }) sweepPath!: string | null;

  @ObjectField('Null until it has completed.', sweptResultShape('Experiment', FindingsView), {
    optional: true,
  })
  result!: Findings | null;
}
