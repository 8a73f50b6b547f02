import type { Game } from '../../../engine/game.js';
import type { BattleBotsConfig } from './config.js';
import type { BattleBotsEvent } from './events.js';
import { announce, narrate } from './narrate.js';
import { setup, tickLimit } from './setup.js';
import { space } from './space.js';
import type { Duel } from './state.js';
import { statistics, type BattleBotsStatistics } from './statistics.js';
import { step } from './step.js';
import { score, stage, view } from './view.js';

export const battleBots: Game<BattleBotsConfig, Duel, BattleBotsEvent, BattleBotsStatistics> = {
  id: 'battleBots',
  rulesVersion: 1,
  tickLimit,
  setup,
  step,
  outcome: (duel) => duel.outcome,
  score,
  view,
  stage,
  statistics,
  space,
  narrate,
  announce,
};
