import { choice, color, id, integer, number, object, text } from '../../engine/input/fields.js';
import { RecordView } from '../../entrants/records/record.shapes.js';
import { OWNER_FIELDS } from '../../entrants/saved/saved.shapes.js';
import { GAME_IDS } from '../../games/registry.js';
import { PageArguments, pageOf } from '../../platform/paging.js';
import { Arguments, complete, given, Output } from '../../platform/shapes/shape.js';
import { toTenths, type Rated } from './bradley-terry.js';

const DEVIATIONS_FOR_95_PERCENT = 1.96;

export const LEADERBOARD_SUMMARY =
  "Lists a game's saved teams or bots that have played a rated match, by division and best first.";

@Output('Rating', 'A Bradley–Terry rating. The average is 1500, and 400 more is odds of 10 to 1.')
export class RatingView extends complete({
  estimate: number('The most probable value.'),
  deviation: number('Its standard error.'),
  low: number('The lower end of the 95% interval.'),
  high: number('The upper end of the 95% interval.'),
}) {}

export function ratingView({ rating, deviation }: Pick<Rated, 'rating' | 'deviation'>): RatingView {
  const margin = DEVIATIONS_FOR_95_PERCENT * deviation;
  const [low, high] = [toTenths(rating - margin), toTenths(rating + margin)];
  return { estimate: rating, deviation, low, high };
}

@Output('LeaderboardEntry', "A saved team's or bot's line on a leaderboard.")
export class LeaderboardEntryView extends complete({
  division: text('Whom it is ranked among, such as `1200 gold`. Null in a game with one ranking.', {
    optional: true,
  }),
  rank: integer('From 1, within its division. Equal ratings share a rank.'),
  id: id('The saved team or bot.', { graphQlName: 'savedId' }),
  name: text('Its name now.'),
  color: color('Its colour, if it has one.', { optional: true }),
  ...OWNER_FIELDS,
  rating: object('How strong it is.', RatingView),
  record: object('All its matches.', RecordView),
  ratedRecord: object('Its rated matches.', RecordView),
}) {}

export const LeaderboardPage = pageOf('LeaderboardEntry', LeaderboardEntryView);

@Arguments()
export class LeaderboardFilter extends given({
  ...PageArguments.fields,
  division: text('Only this division, such as `1200 gold`.', { optional: true, max: 100 }),
  entrant: id('Only the line of this saved team or bot.', { optional: true }),
}) {}

@Arguments()
export class LeaderboardArguments extends given({
  ...LeaderboardFilter.fields,
  game: choice('The game.', GAME_IDS),
}) {}
