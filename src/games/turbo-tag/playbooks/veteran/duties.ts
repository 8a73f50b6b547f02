// Shares out the work: first the ball, then the bands, then the enemies who need marking.
import { distance, distanceSquared, isWithin } from '../../../../engine/geometry.js';
import { chooseFetcher, chooseInterceptor, choosePresser, INCUMBENCY } from './contesting.js';
import { choosePrey } from './hunting.js';
import { nearestEnemy, type Duty, type Mate, type Pitch, type Player } from './pitch.js';
import { RESTART_LINE } from './supporting.js';

/** Within these metres of our goal, a second player presses. */
const DOUBLE_PRESS_METRES = 11;
/** The share of the field, from our goal, in which a defender marks, and in which anyone does. */
const DEFENDER_ZONE = 0.5;
const MARKING_ZONE = 0.85;
/** Once the ball is past the first share of the field, an enemy short of the second is lurking. */
const BUILD_UP_LINE = 0.3;
const LURKING_LINE = 0.4;

export function assignDuties(pitch: Pitch): void {
  const free = pitch.mates.slice();
  const mayHunt = pitch.ball.phase !== 'dead' && pitch.rules.tagPercent > 0;
  assignBall(free, pitch);
  // Backwards, since each who is given a duty leaves the list.
  for (let index = free.length - 1; index >= 0; index--) {
    const mate = free[index]!;
    const prey = mayHunt ? choosePrey(mate, pitch) : null;
    if (prey) assign(mate, 'hunting', prey, free);
    else if (mate.role === 'KEEPER') assign(mate, 'guarding', null, free);
    else if (!defends(mate, pitch)) assign(mate, 'supporting', null, free);
  }
  assignMarks(free, pitch);
}

function assign(mate: Mate | null, duty: Duty, opponent: Player | null, free: Mate[]): void {
  if (!mate) return;
  if (mate.duty !== duty) mate.nextLookTick = 0;
  mate.duty = duty;
  mate.opponent = opponent;
  free[free.indexOf(mate)] = free[free.length - 1]!;
  free.pop();
}

function assignBall(free: Mate[], pitch: Pitch): void {
  const { holder, receiver, isOurs, phase } = pitch.ball;
  if (isOurs && (holder ?? receiver)) {
    const mate = free.find(({ body }) => body === (holder ?? receiver))!;
    assign(mate, holder ? 'carrying' : 'fetching', null, free);
  } else if (holder) {
    assign(choosePresser(free, holder, pitch), 'pressing', holder, free);
    if (isWithin(holder, pitch.ownGoal, DOUBLE_PRESS_METRES)) {
      assign(choosePresser(free, holder, pitch), 'pressing', holder, free);
    }
  } else if (receiver) {
    assign(chooseInterceptor(free, receiver, pitch), 'fetching', null, free);
    assign(choosePresser(free, receiver, pitch), 'pressing', receiver, free);
  } else if (phase === 'loose' || (phase === 'dead' && isOurs)) {
    assign(chooseFetcher(free, pitch), 'fetching', null, free);
  }
}

/** Strikers track back only to protect a lead. In attack, the first defender minds a lurking enemy. */
function defends({ role, rank }: Mate, pitch: Pitch): boolean {
  const { ball, stance, length } = pitch;
  if (!ball.isOurs) return role !== 'STRIKER' || stance === 'protecting';
  if (role !== 'DEFENDER' || rank > 0 || stance === 'chasing') return false;
  return (
    ball.x > BUILD_UP_LINE * length && nearestEnemy(pitch.ownGoal, pitch).x < LURKING_LINE * length
  );
}

/** The enemy nearest to our goal gets the nearest marker, and so on outwards. */
function assignMarks(free: Mate[], pitch: Pitch): void {
  let enemy = nextToMark(null, pitch);
  while (enemy && free.length > 0) {
    assign(chooseMarker(free, enemy, pitch), 'marking', enemy, free);
    enemy = nextToMark(enemy, pitch);
  }
  while (free.length > 0) assign(free[0]!, 'marking', null, free);
}

function nextToMark(last: Player | null, { ball, enemies, ownGoal, length }: Pitch): Player | null {
  const line = (ball.phase === 'dead' ? RESTART_LINE : MARKING_ZONE) * length;
  const covered = last ? distanceSquared(last, ownGoal) : -1;
  let next: Player | null = null;
  let least = Infinity;
  for (const enemy of enemies) {
    const gap = distanceSquared(enemy, ownGoal);
    if (gap > covered && gap < least && enemy.x < line && enemy !== ball.holder) {
      next = enemy;
      least = gap;
    }
  }
  return next;
}

function chooseMarker(free: readonly Mate[], enemy: Player, { length }: Pitch): Mate | null {
  let marker: Mate | null = null;
  let least = Infinity;
  for (const mate of free) {
    if (mate.role === 'DEFENDER' && enemy.x > DEFENDER_ZONE * length) continue;
    const way = distance(mate.body, enemy) * (mate.opponent === enemy ? INCUMBENCY : 1);
    if (way < least) {
      marker = mate;
      least = way;
    }
  }
  return marker;
}
