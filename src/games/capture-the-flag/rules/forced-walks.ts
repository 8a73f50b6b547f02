import { clamp, distance, TOLERANCE } from '../../../engine/geometry.js';
import { stand, walkTo } from './behaviour/steering.js';
import { cellOf } from './jail.js';
import { teamOf, type Match, type Player, type Team } from './state.js';

/** Far enough beyond the guard radius to lie behind any obstacle on its rim. */
const EXIT_DISTANCE = 90;

/** Overrules the intent of a prisoner, and of a player too near its own flag. True if it did. */
export function forceWalk(match: Match, player: Player): boolean {
  const team = teamOf(match, player.side);
  if (player.status === 'JAILED') {
    stand(player);
  } else if (player.status === 'ESCORTED') {
    const cell = cellOf(match, player);
    player.intent.sprint = false;
    walkTo(player, team.sight, cell.x, cell.y);
  } else if (!player.hasFlag && distance(player, team.flag) < team.flag.radius - TOLERANCE) {
    leaveGuardZone(match, team, player);
  } else {
    return false;
  }
  return true;
}

/** A flag that drops or returns brings its zone with it. Whoever is inside walks straight out. */
function leaveGuardZone({ rules }: Match, { flag, sight }: Team, player: Player): void {
  const scale = (flag.radius + EXIT_DISTANCE) / Math.max(TOLERANCE, distance(player, flag));
  const x = clamp(flag.x + (player.x - flag.x) * scale, 0, rules.fieldWidth);
  const y = clamp(flag.y + (player.y - flag.y) * scale, 0, rules.fieldHeight);
  const isCornered = distance({ x, y }, flag) < flag.radius + EXIT_DISTANCE / 4;
  if (isCornered) walkTo(player, sight, rules.fieldWidth - flag.x, rules.fieldHeight / 2);
  else walkTo(player, sight, x, y);
}
