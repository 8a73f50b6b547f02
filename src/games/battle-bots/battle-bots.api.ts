import { BotEntity } from '../../entrants/bots/bot.entity.js';
import { BattleBotsSideInput } from '../../entrants/bots/bot.shapes.js';
import { BattleBotsModule } from '../../entrants/bots/bots.module.js';
import { ChassisEntity, WeaponEntity } from '../../entrants/bots/part.entity.js';
import { BOT_ATTRIBUTES } from '../../entrants/bots/part.shapes.js';
import { termsOf } from '../../entrants/catalogue/game.shapes.js';
import type { GameApi } from '../game-api.js';
import { BATTLE_BOTS_EVENTS } from './events.view.js';
import { BATTLE_BOTS_EXAMPLES } from './examples.js';
import { battleBotsRecruiter } from './recruiter.js';
import { BattleBotsRulesInput } from './rules.input.js';
import { battleBots, TACTICS, type BattleBotsRules } from './rules/index.js';
import { BattleBotsStatisticsView } from './statistics.view.js';

export const battleBotsApi: GameApi = {
  engine: battleBots,
  title: 'BattleBots',
  description: 'Two robots, built for the same points, drive and shoot until one blows up.',
  module: BattleBotsModule,
  entities: [BotEntity, ChassisEntity, WeaponEntity],
  sideEntity: BotEntity,
  sideInput: BattleBotsSideInput,
  rulesInput: BattleBotsRulesInput,
  recruiter: battleBotsRecruiter,
  search: {
    defaultTrials: 1_200_000,
    fields: {},
    hasArena: true,
    scope: (_options, { maxPoints }: BattleBotsRules) => ({ maxPoints }),
  },
  examples: BATTLE_BOTS_EXAMPLES,
  events: BATTLE_BOTS_EVENTS,
  statistics: BattleBotsStatisticsView,
  catalogue: { tactics: termsOf(TACTICS), attributes: BOT_ATTRIBUTES },
};
