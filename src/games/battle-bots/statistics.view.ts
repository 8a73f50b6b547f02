import { IntField, NumberField, ObjectField, TextField } from '../../platform/shapes/fields.js';
import { Output } from '../../platform/shapes/shape.js';
import type { BattleBotsStatistics, BotStatistics } from './rules/index.js';

@Output('BattleBotsEntrantStatistics', "One bot's totals.")
class BotStatisticsView implements BotStatistics {
  @TextField('`home-0` or `away-0`.') id!: string;
  @IntField('The shots that it fired.') shots!: number;
  @IntField('Those of its shots that hit.') hits!: number;
  @NumberField('The full damage of its hits.') damageDealt!: number;
  @NumberField('The full damage of the hits on it.') damageTaken!: number;
  @IntField('Its health at the end, never below 0.') health!: number;
  @NumberField('How far it drove, forward and in reverse.') distanceDriven!: number;
}

@Output('BattleBotsStatistics', 'The totals of a BattleBots duel.')
export class BattleBotsStatisticsView implements BattleBotsStatistics {
  @ObjectField("HOME's bot, then AWAY's.", BotStatisticsView, { list: true })
  entrants!: BotStatistics[];
}
