import type { Game } from '../../engine/game.js';
import type { FlagConfig } from './rules/config.js';
import type { FlagEvent } from './rules/events.js';
import { announce, narrate } from './rules/narrate.js';
import { ticksOf, withinBounds } from './rules/rules.js';
import { setup } from './rules/setup.js';
import { space } from './rules/space.js';
import type { Match } from './rules/state.js';
import { statistics, type FlagStatistics } from './rules/statistics.js';
import { outcome, step } from './rules/step.js';
import { score, stage, view } from './rules/view.js';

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
