import { betweenVeterans } from '../../../engine/playbooks.fixture.js';
import type { BattleBotsConfig } from './config.js';
import { bot, configOf } from './configs.fixture.js';

/** Between them, these use every tactic, both kinds of start and every type of event. */
export const battleBotsSamples: Record<string, BattleBotsConfig> = {
  'default bots': configOf(bot('CHARGE'), bot('CHARGE')),
  'kite and charge': configOf(
    bot('KITE', { range: 6, accuracyPercent: 50, rechargeSeconds: 3 }),
    bot('CHARGE', { health: 7, radius: 1 }),
  ),
  'two kites in a small arena': configOf(
    bot('KITE', { health: 4, range: 4, radius: 0.25 }),
    bot('KITE', { health: 3, damage: 5, rechargeSeconds: 5 }),
    { arenaSize: 12, forwardSpeed: 3, turnDegreesPerSecond: 90, aimToleranceDegrees: 5 },
  ),
  'face to face': configOf(bot('HOLD', { health: 7 }), bot('HOLD', { accuracyPercent: 80 }), {
    startDistance: 1,
  }),
  'out of range': configOf(bot('HOLD'), bot('HOLD'), { startDistance: 5, timeLimitSeconds: 20 }),
  'veterans, long range against short': betweenVeterans(
    configOf(
      bot('KITE', { health: 4, range: 5, accuracyPercent: 40, rechargeSeconds: 4 }),
      bot('HOLD', { health: 5, range: 2, accuracyPercent: 40, rechargeSeconds: 2 }),
    ),
  ),
  'veterans against the clock': betweenVeterans(
    configOf(
      bot('CHARGE', { health: 6, range: 3, accuracyPercent: 90, rechargeSeconds: 9 }),
      bot('CHARGE', { health: 6, range: 3, accuracyPercent: 30, rechargeSeconds: 3 }),
      { arenaSize: 20, timeLimitSeconds: 25 },
    ),
  ),
};
