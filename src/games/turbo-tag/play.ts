import type { Game } from '../../engine/game.js';
import { HALVES, outcome } from './rules/clock.js';
import type { TurboTagConfig } from './rules/config.js';
import type { TurboTagEvent } from './rules/events.js';
import { announce, narrate } from './rules/narrate.js';
import { halfTicksOf, setup } from './rules/setup.js';
import { space } from './rules/space.js';
import type { Match } from './rules/state.js';
import { statistics, type TurboTagStatistics } from './rules/statistics.js';
import { step } from './rules/step.js';
import { score, stage, view } from './rules/view.js';

export const turboTag: Game<TurboTagConfig, Match, TurboTagEvent, TurboTagStatistics> = {
  id: 'turboTag',
  rulesVersion: 1,
  tickLimit: (config) => HALVES * halfTicksOf(config),
  setup,
  step,
  outcome,
  score,
  view,
  stage,
  statistics,
  space,
  narrate,
  announce,
};
