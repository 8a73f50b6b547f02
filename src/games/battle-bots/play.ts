import type { Game } from '../../engine/game.js';
import { classic } from './playbooks/classic.js';
import type { BattleBotsConfig } from './rules/config.js';
import type { BattleBotsEvent } from './rules/events.js';
import { announce, narrate } from './rules/narrate.js';
import { setup, tickLimit } from './rules/setup.js';
import type { Duel, Order, Sight } from './rules/state.js';
import { statistics, type BattleBotsStatistics } from './rules/statistics.js';
import { sight, step } from './rules/step.js';
import { score, stage, view } from './rules/view.js';

export const battleBots: Game<
  BattleBotsConfig,
  Duel,
  BattleBotsEvent,
  BattleBotsStatistics,
  Sight,
  Order
> = {
  id: 'battleBots',
  rulesVersion: 1,
  tickLimit,
  setup,
  sight,
  playbooks: { CLASSIC: classic },
  step,
  outcome: (duel) => duel.outcome,
  score,
  view,
  stage,
  statistics,
  narrate,
  announce,
};
