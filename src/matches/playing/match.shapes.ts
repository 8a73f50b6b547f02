import type { MatchConfig } from '../../engine/game.js';
import { outputShape } from '../../engine/input/fields.js';
import type { MatchResult } from '../../engine/log/match-log.js';
import { SIDE, type Side } from '../../engine/side.js';
import { MATCH_INPUT, perGame, type MatchInput } from '../../games/game.shapes.js';
import { resourceNames } from '../../platform/resource-names.js';
import {
  BooleanField,
  ColorField,
  EnumField,
  IdField,
  IntField,
  JsonField,
  ObjectField,
  TextField,
} from '../../platform/shapes/fields.js';
import { Input, Output } from '../../platform/shapes/shape.js';
import { RunView } from '../../runs/life-cycle/model/run.shapes.js';
import { SceneView } from '../logs/scene.shapes.js';

const MAX_BATCH_SIZE = 1000;

@Input('MatchBatchInput', 'Matches that are accepted together or not at all.')
export class MatchBatchInput {
  @ObjectField('The matches.', MATCH_INPUT, { list: { min: 1, max: MAX_BATCH_SIZE } })
  matches!: MatchInput[];
}

export const MATCH = 'match';
export const MATCH_NAMES = resourceNames(MATCH, 'matches');

const MatchStatistics = outputShape(
  'MatchStatistics',
  "A match's totals, under its game's id.",
  perGame(({ shapes }) => shapes.statistics),
);

@Output('MatchResult', 'How a match ended.')
class MatchResultView implements MatchResult {
  @EnumField('Null for a draw.', SIDE, { optional: true })
  winner!: Side | null;

  @TextField('Why it ended, such as `TIME_LIMIT`. Each game has its own reasons.')
  reason!: string;

  @IntField('Its length, which is also the tick of its last frame.')
  ticks!: number;

  @IntField("HOME's points, captures or health left, depending on the game.")
  homeScore!: number;

  @IntField("AWAY's points, captures or health left, depending on the game.")
  awayScore!: number;

  @TextField('The SHA-256 of its events and frames, without text, names or saved ids.')
  logHash!: string;

  @ObjectField('Totals for the game and for each entrant.', MatchStatistics)
  statistics!: Record<string, object>;
}

@Output('MatchSide', 'A side, as it was at submission.')
export class MatchSideView {
  @IdField('The saved team or bot, if it was one.', { optional: true })
  id!: string | null;

  @TextField('Its name.')
  name!: string;

  @ColorField('Its colour, if it has one.', { optional: true })
  color!: string | null;
}

@Output('Match', 'One game between two sides, with a log that plays back.', { implements: RunView })
export class MatchView extends RunView {
  @ObjectField('The HOME side.', MatchSideView)
  home!: MatchSideView;

  @ObjectField('The AWAY side.', MatchSideView)
  away!: MatchSideView;

  @BooleanField('Whether it counts for ratings: two saved entrants, default rules, no seed given.')
  rated!: boolean;

  @JsonField("The match's own copy of its entrants and rules, as the engine takes them.")
  config!: MatchConfig;

  @ObjectField('Null until it has completed.', MatchResultView, { optional: true })
  result!: MatchResultView | null;

  @ObjectField('What to draw the frames on. Null until it has completed.', SceneView, {
    optional: true,
  })
  scene!: SceneView | null;
}

@Output('MatchBatch', 'The matches of one batch.')
export class MatchBatchView {
  @ObjectField('In the order in which they were given.', MatchView, { list: true })
  items!: RunView[];
}

export const BATCH_SUMMARY =
  'Stores and queues many matches: all of them, or none if one is refused.';
