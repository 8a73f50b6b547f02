import type { Game } from '../../../engine/game.js';
import type { FlagConfig } from './config.js';
import type { FlagEvent } from './events.js';
import { announce, narrate } from './narrate.js';
import { ticksOf, withinBounds } from './rules.js';
import { setup } from './setup.js';
import { space } from './space.js';
import type { Match } from './state.js';
import { statistics, type FlagStatistics } from './statistics.js';
import { outcome, step } from './step.js';
import { score, stage, view } from './view.js';

export const captureTheFlag: Game<FlagConfig, Match, FlagEvent, FlagStatistics> = {
  id: 'captureTheFlag',
  rulesVersion: 1,
  tickLimit: ({ rules }) => ticksOf(withinBounds(rules).timeLimitSeconds),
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
