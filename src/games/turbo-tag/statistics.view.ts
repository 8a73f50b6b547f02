import { IntField, ObjectField, TextField } from '../../platform/shapes/fields.js';
import { Output } from '../../platform/shapes/shape.js';
import type { ScoreItems, TurboTagEntrantStatistics, TurboTagStatistics } from './rules/index.js';

@Output('TurboTagScore', "The items that add up to a side's score.")
class ScoreItemsView implements ScoreItems {
  @IntField('From goals.') goalPoints!: number;
  @IntField('From stolen bands.') bandPoints!: number;
  @IntField('From blocks-by-tag.') blockPoints!: number;
  @IntField('From opponents left with no band of their own colour.') strippedBonusPoints!: number;
  @IntField("From the other team's bands, held at the end.") heldBandBonusPoints!: number;
}

@Output('TurboTagEntrantStatistics', "One player's box score.")
class BoxScoreView implements TurboTagEntrantStatistics {
  @TextField('Such as `home-0`.') id!: string;
  @IntField('From its goals, bands and blocks.') points!: number;
  @IntField('Not counting own goals.') goals!: number;
  @IntField('Its throws at goal.') shots!: number;
  @IntField('Its throws to team-mates.') passes!: number;
  @IntField('Its passes that a team-mate caught.') passesCompleted!: number;
  @IntField("The opponents' passes that it caught.") interceptions!: number;
  @IntField("The opponents' shots that it caught.") saves!: number;
  @IntField('Its tags that landed.') tags!: number;
  @IntField('Its tags that were dodged.') tagsMissed!: number;
  @IntField('Its blocks-by-tag.') blocks!: number;
  @IntField('The bands that it took, of either colour.') bandsStolen!: number;
  @IntField('The bands that were taken from it.') bandsLost!: number;
  @IntField('The bands of its own colour that it holds at the end.') ownBands!: number;
  @IntField('The bands of the other colour that it holds at the end.') rivalBands!: number;
}

@Output('TurboTagStatistics', 'The totals of a Turbo Tag match.')
export class TurboTagStatisticsView implements TurboTagStatistics {
  @ObjectField("HOME's score, itemised.", ScoreItemsView) home!: ScoreItems;
  @ObjectField("AWAY's score, itemised.", ScoreItemsView) away!: ScoreItems;
  @ObjectField("HOME's players, then AWAY's.", BoxScoreView, { list: true })
  entrants!: TurboTagEntrantStatistics[];
}
