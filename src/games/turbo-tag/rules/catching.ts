import {
  distanceToSegment,
  isWithin,
  shareAlong,
  TOLERANCE,
  type Point,
} from '../../../engine/geometry.js';
import { chance, shuffle, type Random } from '../../../engine/random.js';
import { ticksFor } from '../../../engine/ticks.js';
import { interceptChance, saveChance } from './attributes.js';
import type { TurboTagEmit } from './events.js';
import { lengthOf, nearestTo } from './field.js';
import { TICK_SECONDS } from './rules.js';
import { giveBall, teamOf, type Match, type Player } from './state.js';

/** So that a player has one try at each throw. */
const FUMBLE_TICKS = 3;

/** Those in reach of the ball's way to `end` try for it, in the order in which it gets to them. */
export function catchBall(match: Match, end: Point, random: Random, emit?: TurboTagEmit): boolean {
  const { ball } = match;
  const contenders: Player[] = [];
  for (const player of match.players) if (canReach(match, player, end)) contenders.push(player);
  if (contenders.length > 1) {
    shuffle(random, contenders).sort((a, b) => shareAlong(ball, end, a) - shareAlong(ball, end, b));
  }
  for (const player of contenders) {
    const isSure = ball.phase === 'loose' || player.side === ball.side;
    const chanceOf = ball.phase === 'shot' ? saveChance : interceptChance;
    if (isSure || chance(random, chanceOf(player, lengthOf(ball.vx, ball.vy)))) {
      const type = creditCatch(match, player);
      giveBall(match, player);
      emit?.({ type, player: player.id });
      return true;
    }
    player.nextCatchTick = match.tick + FUMBLE_TICKS;
  }
  return false;
}

function canReach({ ball, rules, tick }: Match, player: Player, end: Point): boolean {
  // The shooter's team-mates let a shot go by.
  if (tick < player.nextCatchTick || (ball.phase === 'shot' && player.side === ball.side)) {
    return false;
  }
  // No one catches a throw that is already past them.
  const isBehind = (player.x - ball.x) * ball.vx + (player.y - ball.y) * ball.vy < 0;
  if (isBehind && ball.phase !== 'loose' && player.side !== ball.side) return false;
  return distanceToSegment(ball, end, player) <= rules.catchReach + TOLERANCE;
}

function creditCatch(
  { ball }: Match,
  player: Player,
): 'PICKUP' | 'PASS_CAUGHT' | 'SAVE' | 'INTERCEPTION' {
  if (ball.phase === 'loose') return 'PICKUP';
  if (player.side === ball.side) {
    ball.thrower!.boxScore.passesCompleted++;
    return 'PASS_CAUGHT';
  }
  if (ball.phase === 'shot') {
    player.boxScore.saves++;
    return 'SAVE';
  }
  player.boxScore.interceptions++;
  return 'INTERCEPTION';
}

/** After a goal and a pause, play goes on when the conceding team has fetched the ball. */
export function restart(match: Match, random: Random, emit?: TurboTagEmit): void {
  const { ball, rules } = match;
  if (match.tick < ball.sinceTick + ticksFor(rules.restartSeconds, TICK_SECONDS)) return;
  const player = nearestTo(ball, teamOf(match, ball.side!).players, random);
  if (!isWithin(player, ball, rules.catchReach)) return;
  giveBall(match, player);
  emit?.({ type: 'RESTART', player: player.id, side: player.side });
}
