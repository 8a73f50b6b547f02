import type { Game } from '../../../engine/game.js';
import { HALVES, outcome } from './clock.js';
import type { TurboTagConfig } from './config.js';
import type { TurboTagEvent } from './events.js';
import { announce, narrate } from './narrate.js';
import { halfTicksOf, setup } from './setup.js';
import { space } from './space.js';
import type { Match } from './state.js';
import { statistics, type TurboTagStatistics } from './statistics.js';
import { step } from './step.js';
import { score, stage, view } from './view.js';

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
