// Who goes to the ball.
import { distance, distanceSquared, isWithin } from '../../../../engine/geometry.js';
import { meetingPoint } from './chasing.js';
import type { Mate, Pitch, Player } from './pitch.js';
import { HABITS } from './roles.js';

/** Distances count this much for whoever has the job already, so that two do not dither. */
export const INCUMBENCY = 0.8;
/** Anyone presses a holder who is this near, wherever its role belongs. */
const POUNCE_METRES = 4;
/** A presser who is behind the holder has this much further to go, for each metre behind. */
const PURSUIT_COST = 1;
/** A keeper leaves its place for a holder, or a loose ball, within these metres of its goal. */
const KEEPER_PRESS_METRES = 2.7;
const KEEPER_FETCH_METRES = 4;
/** A player steps into a pass that comes within these metres of its reach. */
const INTERCEPT_METRES = 2.5;

/** The one who gets there first, of those who may tag the holder and whose part of the field it is in. */
export function choosePresser(free: readonly Mate[], holder: Player, pitch: Pitch): Mate | null {
  let presser: Mate | null = null;
  let least = Infinity;
  for (const mate of free) {
    const { body } = mate;
    const way = distance(body, holder) + PURSUIT_COST * Math.max(0, body.x - holder.x);
    const ticks = (way * (mate.duty === 'pressing' ? INCUMBENCY : 1)) / body.topSpeed;
    if (ticks < least && wouldPress(mate, holder, pitch) && body.mayTag(holder)) {
      presser = mate;
      least = ticks;
    }
  }
  return presser;
}

function wouldPress({ role, body }: Mate, holder: Player, pitch: Pitch): boolean {
  if (role === 'KEEPER') return isWithin(holder, pitch.ownGoal, KEEPER_PRESS_METRES);
  if (pitch.stance === 'chasing' || isWithin(body, holder, POUNCE_METRES)) return true;
  const { pressesFrom, pressesTo } = HABITS[role];
  return holder.x >= pressesFrom * pitch.length && holder.x <= pressesTo * pitch.length;
}

export function chooseInterceptor(
  free: readonly Mate[],
  receiver: Player,
  pitch: Pitch,
): Mate | null {
  const { ball, rules } = pitch;
  const flight = distanceSquared(ball, receiver);
  let interceptor: Mate | null = null;
  let least = rules.catchReach + INTERCEPT_METRES;
  for (const mate of free) {
    const { body } = mate;
    const isAhead = (body.x - ball.x) * ball.vx + (body.y - ball.y) * ball.vy > 0;
    if (mate.role === 'KEEPER' || !isAhead || distanceSquared(ball, body) > flight) continue;
    const gap = distance(body, meetingPoint(body, pitch));
    if (gap < least) {
      interceptor = mate;
      least = gap;
    }
  }
  return interceptor;
}

export function chooseFetcher(free: readonly Mate[], pitch: Pitch): Mate | null {
  const { ball, ownGoal, length, halfWidth } = pitch;
  const isAtGoal = ball.phase === 'dead' || isWithin(ball, ownGoal, KEEPER_FETCH_METRES);
  let fetcher: Mate | null = null;
  let least = Infinity;
  for (const mate of free) {
    const { body } = mate;
    // A keeper goes far only if there is no one else.
    const reluctance = mate.role === 'KEEPER' && !isAtGoal ? length + halfWidth : 0;
    const way = distance(body, meetingPoint(body, pitch)) + reluctance;
    const ticks = (way * (mate.duty === 'fetching' ? INCUMBENCY : 1)) / body.topSpeed;
    if (ticks < least) {
      fetcher = mate;
      least = ticks;
    }
  }
  return fetcher;
}
