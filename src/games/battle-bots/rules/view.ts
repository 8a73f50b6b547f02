import { wholeHeadingOf } from '../../../engine/angles.js';
import type { Entity, View } from '../../../engine/frame.js';
import { roundTo } from '../../../engine/geometry.js';
import type { Scenery } from '../../../engine/scene.js';
import { sideKey, type Side } from '../../../engine/side.js';
import type { BattleBotsConfig } from './config.js';
import { TICK_SECONDS } from './rules.js';
import { healthLeft, isDestroyed, type Activity, type Bot, type Duel } from './state.js';

const KIND = 'bot';
export const STEPS_PER_UNIT = 100;

export function scenery(config: BattleBotsConfig, { home, away }: Duel): Scenery {
  const entities = [home.self, away.self].map(({ id, side, radius }) => {
    const { name, tactic } = config[sideKey(side)];
    return { id, kind: KIND, side, name, role: tactic, radius };
  });
  const size = config.rules.arenaSize;
  return { width: size, height: size, unit: 'm', tickSeconds: TICK_SECONDS, entities, shapes: [] };
}

export function score(duel: Duel, side: Side): number {
  return healthLeft(duel[sideKey(side)].self);
}

export function view(duel: Duel): View {
  return {
    homeScore: score(duel, 'HOME'),
    awayScore: score(duel, 'AWAY'),
    entities: [entityOf(duel.home.self), entityOf(duel.away.self)],
  };
}

function entityOf(bot: Bot): Entity {
  return {
    id: bot.id,
    kind: KIND,
    side: bot.side,
    x: roundTo(bot.x, STEPS_PER_UNIT),
    y: roundTo(bot.y, STEPS_PER_UNIT),
    heading: wholeHeadingOf(bot.facing.x, bot.facing.y),
    activity: activityOf(bot),
    stats: [
      { name: 'health', value: healthLeft(bot), max: bot.maxHealth },
      { name: 'charge', value: bot.rechargeTicks - bot.ticksToCharge, max: bot.rechargeTicks },
      { name: 'range', value: bot.weapon.range, max: null },
      { name: 'damage', value: bot.weapon.damage, max: null },
      { name: 'accuracyPercent', value: bot.weapon.accuracyPercent, max: 100 },
    ],
  };
}

function activityOf(bot: Bot): Activity | 'destroyed' {
  if (isDestroyed(bot)) return 'destroyed';
  if (bot.activity) return bot.activity;
  if (bot.ticksToCharge === bot.rechargeTicks) return 'firing';
  if (bot.drive > 0) return 'approaching';
  if (bot.drive < 0) return 'retreating';
  return bot.ticksToCharge > 0 ? 'recharging' : 'aiming';
}
