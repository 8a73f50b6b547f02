import type { MatchConfig } from '../../engine/game.js';
import {
  boolean,
  color,
  id,
  integer,
  json,
  object,
  oneOf,
  outputShape,
  text,
  type Field,
} from '../../engine/input/fields.js';
import { PLAYBOOK } from '../../engine/playbooks.js';
import { PROGRAM_REFERENCE } from '../../engine/programs/program.js';
import { SIDE } from '../../engine/side.js';
import { MATCH_INPUT, perGame } from '../../games/game.shapes.js';
import { TYPED_CONFIG } from '../../games/typed-forms.js';
import { resourceNames } from '../../platform/resource-names.js';
import { complete, given, Input, Output } from '../../platform/shapes/shape.js';
import { RunView } from '../../runs/life-cycle/model/run.shapes.js';
import { SceneView } from '../logs/scene.shapes.js';

const MAX_BATCH_SIZE = 1000;

@Input('MatchBatchInput', 'Matches that are accepted together or not at all.')
export class MatchBatchInput extends given({
  matches: object('The matches.', MATCH_INPUT, { list: { min: 1, max: MAX_BATCH_SIZE } }),
}) {}

export const MATCH = 'match';
export const MATCH_NAMES = resourceNames(MATCH, 'matches');

const MatchStatistics = outputShape(
  'MatchStatistics',
  "A match's totals, under its game's id.",
  perGame(({ shapes }) => shapes.statistics),
);

@Output('MatchResult', 'How a match ended.')
class MatchResultView extends complete({
  winner: oneOf('Null for a draw.', SIDE, { optional: true }),
  reason: text('Why it ended, such as `TIME_LIMIT`. Each game has its own reasons.'),
  ticks: integer('Its length, which is also the tick of its last frame.'),
  homeScore: integer("HOME's points, captures or health left, depending on the game."),
  awayScore: integer("AWAY's points, captures or health left, depending on the game."),
  logHash: text('The SHA-256 of its events and frames, without text, names or saved ids.'),
  statistics: object('Totals for the game and for each entrant.', MatchStatistics),
}) {}

@Output('MatchSide', 'A side, as it was at submission.')
export class MatchSideView extends complete({
  id: id('The saved team or bot, if it was one.', { optional: true, graphQlName: 'savedId' }),
  name: text('Its name.'),
  color: color('Its colour, if it has one.', { optional: true }),
  ...PLAYBOOK,
  program: object('The program that plays it, if one does.', PROGRAM_REFERENCE, { optional: true }),
  userId: id("In a league's match, the member whose entry it is.", { optional: true }),
  entryId: id("In a league's match, the entry.", { optional: true }),
}) {}

@Output('Match', 'One game between two sides, with a log that plays back.', { implements: RunView })
export class MatchView extends complete({
  ...RunView.fields,
  home: object('The HOME side.', MatchSideView),
  away: object('The AWAY side.', MatchSideView),
  changedRules: json(
    'The rules that differ from their defaults, as its input takes them. A match stored by 1.0.0 lacks those that only govern recruiting, such as `gold`.',
  ),
  countsForRecords: boolean(
    'False for a drill, where the default rules would bar a side, and where a saved side is not played by its own program and playbook.',
  ),
  rated: boolean('Whether it counts for ratings.'),
  unratedReason: text('Why it is not rated, as a sentence. Null if it is.', { optional: true }),
  config: json(
    "The match's own copy of its entrants and rules, as the engine takes them.",
  ) as Field<MatchConfig>,
  ...TYPED_CONFIG,
  result: object('Null until it has completed.', MatchResultView, { optional: true }),
  scene: object('What to draw the frames on. Null until it has completed.', SceneView, {
    optional: true,
  }),
}) {}

@Output('MatchBatch', 'The matches of one batch.')
export class MatchBatchView extends complete({
  items: object('In the order in which they were given.', MatchView, { list: true }),
}) {}

export const BATCH_SUMMARY =
  'Stores and queues many matches: all of them, or none if one is refused.';
