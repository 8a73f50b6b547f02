import { directionOf } from '../../../engine/angles.js';
import { isWithin } from '../../../engine/geometry.js';
import { between, type Random } from '../../../engine/random.js';
import { entrantId, type Side } from '../../../engine/side.js';
import { ticksFor } from '../../../engine/ticks.js';
import type { BattleBotsConfig, BotLineup } from './config.js';
import { measure } from './movement.js';
import { TICK_SECONDS, type BattleBotsRules } from './rules.js';
import type { Bot, Combatant, Duel, Physics } from './state.js';

export function tickLimit({ rules }: BattleBotsConfig): number {
  return ticksFor(rules.timeLimitSeconds, TICK_SECONDS);
}

export function setup(config: BattleBotsConfig, random: Random): Duel {
  const { arenaSize, startDistance } = config.rules;
  const home = assemble('HOME', config.home);
  const away = assemble('AWAY', config.away);
  if (startDistance === null) scatter(home, away, arenaSize, random);
  else faceOff(home, away, arenaSize, startDistance);

  const physics = physicsOf(config.rules);
  const duel = {
    home: combatant(home, away, config.home, physics),
    away: combatant(away, home, config.away, physics),
    ticksLeft: tickLimit(config),
    outcome: null,
  };
  measure(duel);
  return duel;
}

function assemble(side: Side, { chassis, weapon }: BotLineup): Bot {
  return {
    id: entrantId(side, 0),
    side,
    radius: chassis.radius,
    maxHealth: chassis.health,
    weapon,
    rechargeTicks: ticksFor(weapon.rechargeSeconds, TICK_SECONDS),
    x: 0,
    y: 0,
    facing: { x: side === 'HOME' ? 1 : -1, y: 0 },
    drive: 0,
    activity: undefined,
    health: chassis.health,
    ticksToCharge: 0,
    shots: 0,
    hits: 0,
    distanceDriven: 0,
  };
}

/** Both are drawn again after an overlap, so that neither has first choice. */
function scatter(home: Bot, away: Bot, arenaSize: number, random: Random): void {
  do {
    for (const bot of [home, away]) {
      bot.x = between(random, bot.radius, arenaSize - bot.radius);
      bot.y = between(random, bot.radius, arenaSize - bot.radius);
      Object.assign(bot.facing, directionOf(between(random, 0, 360)));
    }
  } while (isWithin(home, away, home.radius + away.radius));
}

/** Each has the same room behind it. */
function faceOff(home: Bot, away: Bot, arenaSize: number, gap: number): void {
  const roomBehind = (arenaSize - gap) / 2 - home.radius - away.radius;
  home.x = roomBehind + home.radius;
  away.x = arenaSize - roomBehind - away.radius;
  home.y = away.y = arenaSize / 2;
}

function physicsOf(rules: BattleBotsRules): Physics {
  const turnDegrees = rules.turnDegreesPerSecond * TICK_SECONDS;
  return {
    arenaSize: rules.arenaSize,
    forwardStep: rules.forwardSpeed * TICK_SECONDS,
    reverseStep: rules.reverseSpeed * TICK_SECONDS,
    turnDegrees,
    turn: directionOf(turnDegrees),
    aim: directionOf(rules.aimToleranceDegrees),
  };
}

function combatant(self: Bot, enemy: Bot, { tactic }: BotLineup, physics: Physics): Combatant {
  return {
    self,
    enemy,
    physics,
    bearing: { x: 0, y: 0 },
    gap: 0,
    tactic,
    destination: { x: 0, y: 0 },
  };
}
