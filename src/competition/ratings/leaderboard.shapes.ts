import { RecordView } from '../../entrants/records/record.shapes.js';
import { GAME_IDS } from '../../games/registry.js';
import { PageArguments, pageOf } from '../../platform/paging.js';
import {
  ChoiceField,
  ColorField,
  IdField,
  IntField,
  NumberField,
  ObjectField,
  TextField,
} from '../../platform/shapes/fields.js';
import { Arguments, Output } from '../../platform/shapes/shape.js';

export const LEADERBOARD_SUMMARY =
  "Lists a game's saved teams or bots that have played a rated match, best first.";

@Output('Rating', 'A Bradley–Terry rating. The average is 1500, and 400 more is odds of 10 to 1.')
class RatingView {
  @NumberField('The most probable value.') estimate!: number;
  @NumberField('Its standard error.') deviation!: number;
  @NumberField('The lower end of the 95% interval.') low!: number;
  @NumberField('The upper end of the 95% interval.') high!: number;
}

@Output('LeaderboardEntry', "A saved team's or bot's line on a leaderboard.")
export class LeaderboardEntryView {
  @IntField('From 1. Equal ratings share a rank.') rank!: number;
  @IdField('The saved team or bot.') id!: string;
  @TextField('Its name now.') name!: string;
  @ColorField('Its colour, if it has one.', { optional: true }) color!: string | null;
  @ObjectField('How strong it is.', RatingView) rating!: RatingView;
  @ObjectField('All its matches.', RecordView) record!: RecordView;
  @ObjectField('Its rated matches.', RecordView) ratedRecord!: RecordView;
}

export const LeaderboardPage = pageOf('LeaderboardEntry', LeaderboardEntryView);

@Arguments()
export class LeaderboardArguments extends PageArguments {
  @ChoiceField('The game.', GAME_IDS)
  game!: string;
}
