import { isWithin, type Point } from '../../../engine/geometry.js';
import { deedOf, type Report } from './events.js';
import { isAbroad } from './field.js';
import { enemyOf, isPrisoner, nearestFree, type Foe, type Match, type Team } from './state.js';

/** Brings each team's knowledge up to date. A controller learns of the enemy in no other way. */
export function lookAround(match: Match, emit: Report): void {
  look(match, match.home, emit);
  look(match, match.away, emit);
}

function look(match: Match, team: Team, emit: Report): void {
  const { knowledge } = team;
  const enemy = enemyOf(match, team.side);
  knowledge.tick = match.tick;
  knowledge.ourCarrier = enemy.flag.carrier;
  knowledge.hasPrisoners = team.players.some(isPrisoner);
  watchEnemies(match, team, enemy);
  watchOwnFlag(match, team);
  if (!knowledge.enemyFlag) searchForFlag(match, team, enemy, emit);
}

function watchEnemies(match: Match, team: Team, enemy: Team): void {
  const { knowledge } = team;
  let intruders = 0;
  let foes = 0;
  knowledge.thief = null;
  for (const foe of enemy.players) {
    if (foe.status !== 'FREE' || !sees(match, team, foe)) continue;
    if (foe.hasFlag) knowledge.thief = foe;
    if (isAbroad(foe, match.rules)) knowledge.intruders[intruders++] = foe;
    knowledge.foes[foes++] = foe;
  }
  cutTo(knowledge.intruders, intruders);
  cutTo(knowledge.foes, foes);
}

/** The lists are written over in place, and setting a length is slow even when it is the same. */
function cutTo(list: Foe[], length: number): void {
  if (list.length > length) list.length = length;
}

/** A team that finds its flag gone from where it last saw it falls back on its base. */
function watchOwnFlag(match: Match, team: Team): void {
  const { ownFlag, forward } = team.knowledge;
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
  team.knowledge.enemyFlag = enemy.flag;
}

export function sees({ rules: { visionRadius } }: Match, team: Team, place: Point): boolean {
  if (visionRadius === 0) return true;
  for (const player of team.players) {
    if (player.status === 'FREE' && isWithin(player, place, visionRadius)) return true;
  }
  return false;
}
