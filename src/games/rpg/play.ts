import type { Game } from '../../engine/game.js';
import { classic } from './playbooks/classic.js';
import type { RpgConfig } from './rules/config.js';
import type { RpgEvent } from './rules/events.js';
import { announce, narrate } from './rules/narrate.js';
import { restart, setup } from './rules/setup.js';
import type { Battle, Order, Sight } from './rules/state.js';
import { statistics, type RpgStatistics } from './rules/statistics.js';
import { begin, outcome, sight, step } from './rules/step.js';
import { transcribe } from './rules/transcript.js';
import { score, stage, view } from './rules/view.js';

export const rpg: Game<RpgConfig, Battle, RpgEvent, RpgStatistics, Sight, Order> = {
  id: 'rpg',
  rulesVersion: 1,
  tickLimit: (config) => config.rules.maxActions,
  setup,
  restart,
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
  transcribe,
};
