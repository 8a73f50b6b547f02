import { clamp, distance, TOLERANCE } from '../../../engine/geometry.js';
import { cellOf } from './jail.js';
import { Route } from './route.js';
import { strideOf } from './stamina.js';
import { teamOf, type Flag, type Match, type Order, type Player } from './state.js';

/** Far enough beyond the guard radius to lie behind any obstacle on its rim. */
const EXIT_DISTANCE = 90;
/** One for all, to spare allocation. */
const walk: Order = { dx: 0, dy: 0, sprint: false, activity: null };
const route = new Route();

/** What overrules the order of a prisoner, or of one too near its own flag. It is reused. */
export function forcedWalk(match: Match, player: Player, sprint: boolean): Readonly<Order> | null {
  const { flag } = teamOf(match, player.side);
  const isFree = player.status === 'FREE';
  player.forcedDetour = null;
  if (isFree && (player.hasFlag || distance(player, flag) >= flag.radius - TOLERANCE)) return null;

  walk.dx = walk.dy = 0;
  walk.sprint = isFree && sprint;
  if (isFree) {
    leaveGuardZone(match, player, flag);
  } else if (player.status === 'ESCORTED') {
    const cell = cellOf(match, player);
    walkTo(match, player, cell.x, cell.y);
  }
  return walk;
}

/** A flag that drops or returns brings its zone with it. Whoever is inside walks straight out. */
function leaveGuardZone(match: Match, player: Player, flag: Flag): void {
  const { rules } = match;
  const scale = (flag.radius + EXIT_DISTANCE) / Math.max(TOLERANCE, distance(player, flag));
  const x = clamp(flag.x + (player.x - flag.x) * scale, 0, rules.fieldWidth);
  const y = clamp(flag.y + (player.y - flag.y) * scale, 0, rules.fieldHeight);
  const isCornered = distance({ x, y }, flag) < flag.radius + EXIT_DISTANCE / 4;
  if (isCornered) walkTo(match, player, rules.fieldWidth - flag.x, rules.fieldHeight / 2);
  else walkTo(match, player, x, y);
}

function walkTo(match: Match, player: Player, x: number, y: number): void {
  const sight = teamOf(match, player.side).knowledge;
  if (!route.aim(player, sight, null, x, y)) return;
  const barrier = route.firstInTheWay(sight, null);
  player.forcedDetour = barrier
    ? route.goRound(sight, null, barrier, route.shorterWay(barrier))
    : 0;
  route.writeStep(walk, sight, strideOf(player, walk.sprint, match.rules));
}
