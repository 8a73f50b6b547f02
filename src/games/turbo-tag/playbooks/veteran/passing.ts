import { clamp, distance, isWithin } from '../../../../engine/geometry.js';
import { PASS_POWER } from '../../rules/constants.js';
import { nearestEnemy, Spot, type Pitch, type Player } from './pitch.js';
import {
  chanceToKeep,
  costOfBlockAt,
  costOfLossAt,
  threatsTo,
  worthOfBallAt,
  worthOfRunningIn,
} from './possession.js';
import { flightTicks, passChance, ticksToAdjust } from './throws.js';

const SHORTEST_PASS = 2;
/** No pass goes back to within these metres of our goal, where a stray one is an own goal. */
const BACK_PASS_LIMIT = 4;
/** A pass has to be this much better than a run, in goals. */
const PASS_PRICE = 0.01;
/** The share of the flight for which a receiver is expected to run on. */
const LEAD = 0.8;
/** A marker has these ticks, and this share of the flight, to get to the receiver. */
const CLOSING_TICKS = 1.4;
const CLOSING_SHARE = 0.66;
const RECEIVER_FEAR = 0.55;
/** With an enemy this near, a pass goes to the receiver's far side, by these shares of its reach and its run. */
const MARKED_METRES = 6.7;
const AWAY_BY_REACH = 0.3;
const AWAY_BY_RUN = 0.3;

export interface Pass {
  /** In goals. */
  worth: number;
  receiver: Player;
  aim: Spot;
}

/** The best pass, if one is worth more than `least`. `caution` multiplies the cost of losing the ball. */
export function bestPass(
  me: Player,
  least: number,
  caution: number,
  guards: readonly Player[],
  pitch: Pitch,
): Pass | null {
  let best: Pass | null = null;
  for (const { body: receiver } of pitch.mates) {
    const metres = distance(me, receiver);
    if (metres < SHORTEST_PASS) continue;
    const ticks = flightTicks(metres, me.throwSpeed * PASS_POWER);
    const aim = new Spot(
      clamp(receiver.x + receiver.vx * ticks * LEAD, 0, pitch.length),
      clamp(receiver.y + receiver.vy * ticks * LEAD, -pitch.halfWidth, pitch.halfWidth),
    );
    if (aim.x < me.x && isWithin(aim, pitch.ownGoal, BACK_PASS_LIMIT)) continue;
    const bar: number = (best ? best.worth : least) + PASS_PRICE;
    const gain = worthOfBallAt(aim, worthOfRunningIn(receiver, guards, pitch), pitch);
    if (gain <= bar) continue;

    const offset = leadAwayFromMarker(aim, me, receiver.topSpeed * ticksToAdjust(ticks), pitch);
    const arrives = passChance(me, me, aim, offset, pitch);
    if (arrives === 0) continue;
    const closing = CLOSING_TICKS + CLOSING_SHARE * ticks;
    const markers = threatsTo(receiver, (closing + 2) * receiver.topSpeed, pitch);
    const chance = arrives * chanceToKeep(receiver, aim, closing, markers, RECEIVER_FEAR, pitch);
    const cost = (caution * (costOfLossAt(me) + costOfLossAt(aim))) / 2;
    const worth =
      chance * gain - (1 - chance) * cost - (arrives - chance) * costOfBlockAt(aim, pitch);
    if (worth > bar) best = { worth: worth - PASS_PRICE, receiver, aim };
  }
  return best;
}

/** Moves the aim to the side that the marker is not on, and gives the metres that it moved. */
function leadAwayFromMarker(aim: Spot, me: Player, receiverRun: number, pitch: Pitch): number {
  const marker = nearestEnemy(aim, pitch);
  if (!isWithin(marker, aim, MARKED_METRES)) return 0;
  const offset = AWAY_BY_REACH * pitch.rules.catchReach + AWAY_BY_RUN * receiverRun;
  const dx = aim.x - me.x;
  const dy = aim.y - me.y;
  const side = Math.sign((marker.x - me.x) * dy - (marker.y - me.y) * dx) || 1;
  const share = (side * offset) / Math.max(1, distance(me, aim));
  aim.x = clamp(aim.x - dy * share, 0, pitch.length);
  aim.y = clamp(aim.y + dx * share, -pitch.halfWidth, pitch.halfWidth);
  return offset;
}
