import type { Game } from '../../../engine/game.js';
import type { RpgConfig } from './config.js';
import type { RpgEvent } from './events.js';
import { announce, narrate } from './narrate.js';
import { restart, setup } from './setup.js';
import { space } from './space.js';
import type { Battle } from './state.js';
import { statistics, type RpgStatistics } from './statistics.js';
import { outcome, step } from './step.js';
import { transcribe } from './transcript.js';
import { score, stage, view } from './view.js';

export const rpg: Game<RpgConfig, Battle, RpgEvent, RpgStatistics> = {
  id: 'rpg',
  rulesVersion: 1,
  tickLimit: (config) => config.rules.maxActions,
  setup,
  restart,
  step,
  outcome,
  score,
  view,
  stage,
  statistics,
  space,
  narrate,
  announce,
  transcribe,
};
