import { IntField, NumberField, ObjectField, TextField } from '../../platform/shapes/fields.js';
import { Output } from '../../platform/shapes/shape.js';
import type { RpgEntrantStatistics, RpgStatistics } from './rules/index.js';

@Output('RpgEntrantStatistics', "One member's totals.")
class RpgEntrantStatisticsView implements RpgEntrantStatistics {
  @TextField('Such as `home-0`.') id!: string;
  @IntField('The turns that it took.') actions!: number;
  @NumberField('The hit points that it took from enemies, by poison too.') damageDealt!: number;
  @NumberField('The hit points that it lost.') damageTaken!: number;
  @IntField('The enemies that it killed.') kills!: number;
  @IntField('More than one if it was raised.') deaths!: number;
  @IntField('Its hit points at the end.') health!: number;
  @IntField('Its mana at the end.') mana!: number;
}

@Output('RpgStatistics', 'The totals of an RPG battle.')
export class RpgStatisticsView implements RpgStatistics {
  @IntField('The rounds that were begun.') rounds!: number;
  @ObjectField("HOME's members, then AWAY's.", RpgEntrantStatisticsView, { list: true })
  entrants!: RpgEntrantStatistics[];
}
