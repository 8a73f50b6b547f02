import { isWithin, type Point } from '../../../engine/geometry.js';
import { deedOf, type Report } from './events.js';
import { isAbroad } from './field.js';
import { nearestFree } from './nearest.js';
import { enemyOf, type Match, type Player, type Team } from './state.js';

/** Brings each team's sight up to date. Behaviour learns of the enemy in no other way. */
export function lookAround(match: Match, emit: Report): void {
  look(match, match.home, emit);
  look(match, match.away, emit);
}

function look(match: Match, team: Team, emit: Report): void {
  const { sight } = team;
  const enemy = enemyOf(match, team.side);
  sight.tick = match.tick;
  sight.ourCarrier = enemy.flag.carrier;
  watchEnemies(match, team, enemy);
  watchOwnFlag(match, team);
  if (!sight.enemyFlag) searchForFlag(match, team, enemy, emit);
}

function watchEnemies(match: Match, team: Team, enemy: Team): void {
  const { sight } = team;
  let intruders = 0;
  let foes = 0;
  sight.thief = null;
  for (const foe of enemy.players) {
    if (foe.status !== 'FREE' || !sees(match, team, foe)) continue;
    if (foe.hasFlag) sight.thief = foe;
    if (isAbroad(foe, match.rules)) sight.intruders[intruders++] = foe;
    sight.foes[foes++] = foe;
  }
  cutTo(sight.intruders, intruders);
  cutTo(sight.foes, foes);
}

/** The lists are written over in place, and setting a length is slow even when it is the same. */
function cutTo(list: Player[], length: number): void {
  if (list.length > length) list.length = length;
}

/** A team that finds its flag gone from where it last saw it falls back on its base. */
function watchOwnFlag(match: Match, team: Team): void {
  const { ownFlag, forward } = team.sight;
  const isInSight = sees(match, team, team.flag);
  // A flag never lies in the thief's territory: from there it is captured or comes back.
  const couldLieThere = (ownFlag.x - match.rules.fieldWidth / 2) * forward < 0;
  if (!isInSight && couldLieThere && !sees(match, team, ownFlag)) return;
  const place: Point = isInSight ? team.flag : team.base;
  ownFlag.x = place.x;
  ownFlag.y = place.y;
}

/** Once found it stays known: only the finders move it, or it goes back to where they found it. */
function searchForFlag(match: Match, team: Team, enemy: Team, emit: Report): void {
  const { visionRadius } = match.rules;
  if (visionRadius > 0) {
    const finder = enemy.flag.carrier ?? nearestFree(team, enemy.flag, visionRadius);
    if (!finder) return;
    emit?.({ type: 'FLAG_FOUND', ...deedOf(finder) });
  }
  team.sight.enemyFlag = enemy.flag;
}

function sees({ rules: { visionRadius } }: Match, team: Team, place: Point): boolean {
  if (visionRadius === 0) return true;
  for (const player of team.players) {
    if (player.status === 'FREE' && isWithin(player, place, visionRadius)) return true;
  }
  return false;
}
