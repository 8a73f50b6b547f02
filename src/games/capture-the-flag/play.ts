import type { Game } from '../../engine/game.js';
import { classic } from './playbooks/classic/classic.js';
import type { FlagConfig } from './rules/config.js';
import type { FlagEvent } from './rules/events.js';
import { announce, narrate } from './rules/narrate.js';
import { ticksOf, withinBounds } from './rules/rules.js';
import { setup } from './rules/setup.js';
import type { Match, Orders, Sight } from './rules/state.js';
import { statistics, type FlagStatistics } from './rules/statistics.js';
import { begin, outcome, sight, step } from './rules/step.js';
import { score, stage, view } from './rules/view.js';

export const captureTheFlag: Game<FlagConfig, Match, FlagEvent, FlagStatistics, Sight, Orders> = {
  id: 'captureTheFlag',
  rulesVersion: 1,
  tickLimit: ({ rules }) => ticksOf(withinBounds(rules).timeLimitSeconds),
  setup,
  begin,
  sight,
  playbooks: { CLASSIC: classic },
  step,
  outcome,
  score,
  view,
  stage,
  statistics,
  narrate,
  announce,
};
