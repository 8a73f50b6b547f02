import type { Game } from '../../engine/game.js';
import { classic, classicFormation } from './playbooks/classic/classic.js';
import { HALVES, outcome } from './rules/clock.js';
import type { TurboTagConfig } from './rules/config.js';
import type { TurboTagEvent } from './rules/events.js';
import { announce, narrate } from './rules/narrate.js';
import { halfTicksOf, setup } from './rules/setup.js';
import type { Match, Orders, Sight } from './rules/state.js';
import { statistics, type TurboTagStatistics } from './rules/statistics.js';
import { begin, sight, step } from './rules/step.js';
import { score, stage, view } from './rules/view.js';

export const turboTag: Game<
  TurboTagConfig,
  Match,
  TurboTagEvent,
  TurboTagStatistics,
  Sight,
  Orders
> = {
  id: 'turboTag',
  rulesVersion: 1,
  tickLimit: (config) => HALVES * halfTicksOf(config),
  setup: (config, random) => setup(config, random, classicFormation),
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
