import { distance, distanceSquared, isWithin } from '../../../../engine/geometry.js';
import { strideOf } from '../../rules/attributes.js';
import { HALVES } from '../../rules/clock.js';
import type { Activity, Order, SeenPlayer, Sight } from '../../rules/state.js';
import { mayTag } from '../../rules/tagging.js';
import { goTo, hasBands, SPRINT, tagInPassing } from './moves.js';

const ENDGAME_TICKS = 480;
const MAX_LEAD_TICKS = 4;
const WIN_BACK_RANGE = 6;
/** After a miss a hunter hangs back, rather than tread on the heels of the one who dodged. */
const RECOVERY_PACE = 0.3;
/** Squared distances count this much for the present prey, so that a hunter sees a chase through. */
const PERSISTENCE = 0.4;

/** Runs to where the target will be, and tags it. */
function runDown(
  self: SeenPlayer,
  target: SeenPlayer,
  activity: Activity,
  sight: Sight,
  order: Order,
): void {
  const lead = Math.min(
    MAX_LEAD_TICKS,
    1 + distance(self, target) / strideOf(self, sight.rules) / 2,
  );
  goTo(order, activity, target.x + target.vx * lead, target.y + target.vy * lead, SPRINT);
  order.tag = target;
}

export function press(self: SeenPlayer, sight: Sight, order: Order): void {
  runDown(self, sight.ball.holder!, 'pressing', sight, order);
}

/** Steps into the line of a pass, or runs to where a loose ball is rolling. */
export function fetchBall(self: SeenPlayer, sight: Sight, order: Order): void {
  const { ball } = sight;
  let ticks = 2;
  if (ball.phase === 'pass') {
    const along = (self.x - ball.x) * ball.vx + (self.y - ball.y) * ball.vy;
    if (along > 0) ticks = along / (ball.vx * ball.vx + ball.vy * ball.vy);
  }
  goTo(order, 'fetching', ball.x + ball.vx * ticks, ball.y + ball.vy * ticks, SPRINT);
  tagInPassing(self, sight, order);
}

/** Chases the nearest opponent that it may tag and that has what it wants. False if there is none. */
export function hunt(
  self: SeenPlayer,
  sight: Sight,
  order: Order,
  isWanted: (rival: SeenPlayer, self: SeenPlayer) => boolean = hasBands,
): boolean {
  if (sight.ball.phase === 'dead') return false;
  const quarry = order.activity === 'hunting' ? order.tag : null;
  const tick = Math.max(sight.tick, self.nextTagTick);
  let prey: SeenPlayer | null = null;
  let least = Infinity;
  for (const rival of sight.rivals.players) {
    if (!mayTag(self, rival, tick) || !isWanted(rival, self)) continue;
    const weight = rival === quarry ? PERSISTENCE : 1;
    const cost = distanceSquared(self, rival) * weight;
    if (cost < least) {
      prey = rival;
      least = cost;
    }
  }
  if (!prey) return false;
  runDown(self, prey, 'hunting', sight, order);
  if (tick > sight.tick) order.pace = RECOVERY_PACE;
  return true;
}

/** Only from close by, or half a team would swarm after the one opponent who has its colour. */
function hasBandToWinBack(rival: SeenPlayer, self: SeenPlayer): boolean {
  return rival.rivalBands > 0 && isWithin(self, rival, WIN_BACK_RANGE);
}

/** Near the end, a player with no band of its own colour drops everything to win one back. */
export function winBackBand(self: SeenPlayer, sight: Sight, order: Order): boolean {
  return self.ownBands === 0 && isEndgame(sight) && hunt(self, sight, order, hasBandToWinBack);
}

/** Whether the end is so near that the bonuses matter. */
function isEndgame({ tick, halfTicks }: Sight): boolean {
  return HALVES * halfTicks - tick < Math.min(ENDGAME_TICKS, halfTicks / 2);
}
