import { directionOf } from '../../../engine/angles.js';
import { SeededRandom, type Random } from '../../../engine/random.js';
import { playSilently, type Takeovers } from '../../../engine/runner.js';
import { tickPlayer } from '../../../engine/ticks.fixture.js';
import { battleBots } from '../game.js';
import type { BattleBotsConfig, BotLineup } from './config.js';
import { configOf } from './configs.fixture.js';
import type { BattleBotsEvent } from './events.js';
import type { BattleBotsRules } from './rules.js';
import type { Bot, Duel } from './state.js';

export const HIT = 0;
export const MISS = 0.999;

/** HOME is on the left, facing along x. */
export function faceOff(
  home: BotLineup,
  away: BotLineup,
  startDistance: number,
  rules: Partial<BattleBotsRules> = {},
): Duel {
  return battleBots.setup(configOf(home, away, { startDistance, ...rules }), new SeededRandom(''));
}

export function point(bot: Bot, degrees: number): void {
  Object.assign(bot.facing, directionOf(degrees));
}

/** Dice with which every shot misses, so that a duel goes on. */
export const NO_HITS: Random = { below: () => 0, fraction: () => MISS };

export function play(
  duel: Duel,
  ticks: number,
  random = NO_HITS,
  takeovers?: Takeovers,
): (BattleBotsEvent & { tick: number })[] {
  const events: (BattleBotsEvent & { tick: number })[] = [];
  const playTick = tickPlayer(battleBots, duel, takeovers);
  for (let tick = 1; tick <= ticks && !duel.outcome; tick++) {
    playTick(random, (event) => events.push({ ...event, tick }));
  }
  return events;
}

export function homeWinRate(config: BattleBotsConfig, duels: number): number {
  let wins = 0;
  for (let seed = 0; seed < duels; seed++) {
    const { outcome } = playSilently(battleBots, config, new SeededRandom(`duel-${seed}`));
    if (outcome.winner === 'HOME') wins++;
  }
  return wins / duels;
}
