import { directionOf } from '../../../engine/angles.js';
import { isWithin, type Point } from '../../../engine/geometry.js';
import type { Report } from './events.js';
import { JAIL_RADIUS, PLAYER_RADIUS } from './field.js';
import { ticksOf } from './rules.js';
import { credit, enemyOf, nearestFree, teamOf, type Match, type Player } from './state.js';

const GOLDEN_ANGLE = 137.5;
const CELL_COUNT = 24;
/** Places in a unit circle, spread like a sunflower's seeds so that prisoners can be told apart. */
const CELLS: readonly Point[] = Array.from({ length: CELL_COUNT }, (_, index) => {
  const { x, y } = directionOf(index * GOLDEN_ANGLE);
  const out = Math.sqrt((index + 1) / CELL_COUNT);
  return { x: x * out, y: y * out };
});
const ARRIVAL_DISTANCE = 0.5;
const cell: Point = { x: 0.5, y: 0.5 };

/** Where a prisoner stands: always within reach of the jail's centre. Valid until the next call. */
export function cellOf(match: Match, player: Player): Readonly<Point> {
  const { jail } = enemyOf(match, player.side);
  const { x, y } = CELLS[Math.floor(player.quirk * CELL_COUNT)]!;
  const spread = Math.min(JAIL_RADIUS - PLAYER_RADIUS, match.rules.reach - 2 * ARRIVAL_DISTANCE);
  const { forward } = teamOf(match, player.side).knowledge;
  cell.x = jail.x + x * spread * forward;
  cell.y = jail.y + y * spread * forward;
  return cell;
}

export function lockUpArrivals(match: Match, emit: Report): void {
  for (const player of match.players) {
    if (player.status === 'JAILED') player.ticksInJail++;
    if (player.status !== 'ESCORTED') continue;
    if (!isWithin(player, cellOf(match, player), ARRIVAL_DISTANCE)) continue;
    player.status = 'JAILED';
    emit?.({ type: 'JAILED', target: player.id, side: player.side });
  }
}

/** All are judged before any is let out, so that a freed player frees no one in the same tick. */
export function freePrisoners(match: Match, emit: Report): void {
  let freed: Player[] | undefined;
  for (const prisoner of match.players) {
    if (prisoner.status !== 'JAILED') continue;
    const rescuer = nearestFree(teamOf(match, prisoner.side), prisoner, match.rules.reach);
    if (!rescuer) continue;
    (freed ??= []).push(prisoner);
    credit(match, rescuer, 'rescues');
    emit?.({ type: 'FREED', rescuer: rescuer.id, target: prisoner.id, side: rescuer.side });
  }
  if (freed) for (const player of freed) release(match, player);
}

export function release(match: Match, player: Player): void {
  const graceTicks = ticksOf(match.rules.freedGraceSeconds);
  player.status = 'FREE';
  player.graceUntil = graceTicks > 0 ? match.tick + graceTicks : -1;
  player.activity = 'returning';
}
