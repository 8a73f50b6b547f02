// Without the ball, each role has a station, and in attack looks for an opening near it.
import { clamp, distance, distanceSquared, isWithin } from '../../../../engine/geometry.js';
import { PASS_POWER } from '../../rules/constants.js';
import { JOG, runTo, SPRINT } from './orders.js';
import { nearestEnemy, Spot, type Mate, type Pitch } from './pitch.js';
import { worthOfBallAt } from './possession.js';
import { passChance, rangeOf } from './throws.js';

/** The share of the field beyond which no one waits for the enemy's restart. */
export const RESTART_LINE = 0.7;
/** While we defend, a striker waits this share of the field ahead of the ball, up to a limit. */
const OUTLET_LEAD = 0.3;
const OUTLET_LIMIT = 0.63;

/** Each role's station, in metres ahead of the ball and at least short of the enemy's goal. */
const STRIKER_LEAD = 24;
const STRIKER_DEPTH = 4.6;
const WING_LEAD = 8;
const WING_DEPTH = 11;
const DEFENDER_TRAIL = 14;
/** No station is further from the ball than this share of a pass, unless that is under `ROAM`. */
const PASS_SHARE = 0.9;
/** A wing is this share of the way to the wall, and at most these metres from the axis. */
const WING_SHARE = 0.45;
const WIDEST_WING = 10;
/** The shares of the field between which a defender has its station. */
const DEFENDER_BASE = 0.17;
const DEFENDER_LIMIT = { level: 0.5, protecting: 0.35, chasing: 0.8 };

/** The places round its station that a player considers, in steps of `ROAM` metres, and how often. */
const OFFSETS = [new Spot(0, 0), new Spot(0, 1), new Spot(0, -1), new Spot(1, 0), new Spot(-1, 0)];
const ROAM = 6.7;
const LOOK_TICKS = 8;
const WALL_MARGIN = 1;
/** What counts of a place that no pass gets to now, and what it hopes for from running the ball in. */
const BLIND_HOPE = 0.3;
const RUN_IN_HOPE = 0.6;
/** Metres from an enemy at which a player is free, and from a team-mate at which it is in no one's way. */
const FREE_METRES = 4.3;
const ELBOW_ROOM = 6.8;
/** In goals: for standing on a team-mate's toes, and for each metre that it has to run. */
const CROWDING_COST = 0.14;
const RUNNING_COST = 0.0034;
const JOGGING_METRES = 3;

export function support(mate: Mate, pitch: Pitch): void {
  const { opening, body } = mate;
  if (!pitch.ball.isOurs) {
    waitUpfield(mate, pitch);
    return;
  }
  if (pitch.tick >= mate.nextLookTick) {
    findOpening(mate, pitch);
    mate.nextLookTick = pitch.tick + LOOK_TICKS;
  }
  const isAtEase = mate.role !== 'STRIKER' && isWithin(body, opening, JOGGING_METRES);
  runTo(mate, opening.x, opening.y, isAtEase ? JOG : SPRINT, pitch);
}

/** Stays ahead of the ball, for the first pass after it is won. */
function waitUpfield(mate: Mate, pitch: Pitch): void {
  const { ball, length, halfWidth } = pitch;
  const limit = ball.phase === 'dead' ? RESTART_LINE : OUTLET_LIMIT;
  const x = Math.min(limit * length, ball.x + OUTLET_LEAD * length);
  runTo(mate, x, 0.8 * mate.lane * halfWidth + 0.2 * ball.y, JOG, pitch);
}

function stationOf({ role, lane, body }: Mate, pitch: Pitch): Spot {
  const { ball, length, halfWidth } = pitch;
  const range = Math.max(ROAM, PASS_SHARE * rangeOf(body.throwSpeed * PASS_POWER));
  if (role === 'STRIKER') {
    const x = Math.min(length - STRIKER_DEPTH, ball.x + Math.min(STRIKER_LEAD, range));
    return new Spot(x, lane * Math.min(halfWidth, STRIKER_DEPTH + (length - x) / 2));
  }
  if (role === 'DEFENDER') {
    const x = ball.x - Math.min(DEFENDER_TRAIL, range);
    const y = lane * Math.min(halfWidth, WIDEST_WING);
    return new Spot(clamp(x, DEFENDER_BASE * length, DEFENDER_LIMIT[pitch.stance] * length), y);
  }
  const wing = Math.sign(lane) || Math.sign(body.y) || 1;
  const width = Math.min(WING_SHARE * halfWidth * (1 + Math.abs(lane)), WIDEST_WING);
  return new Spot(Math.min(length - WING_DEPTH, ball.x + Math.min(WING_LEAD, range)), wing * width);
}

function findOpening(mate: Mate, pitch: Pitch): void {
  const { ball, length, halfWidth } = pitch;
  const { body, opening } = mate;
  const station = stationOf(mate, pitch);
  const source = ball.receiver ?? ball;
  const passer = ball.holder ?? ball.receiver ?? body;
  const place = new Spot();
  let best = -Infinity;
  for (const offset of OFFSETS) {
    place.x = clamp(station.x + ROAM * offset.x, WALL_MARGIN, length - WALL_MARGIN);
    place.y = clamp(station.y + ROAM * offset.y, WALL_MARGIN - halfWidth, halfWidth - WALL_MARGIN);
    const gain = worthOfBallAt(place, RUN_IN_HOPE, pitch);
    const crowding = CROWDING_COST * crowdingAt(place, mate, pitch);
    const running = RUNNING_COST * distance(body, place);
    // Even wide open, it would not be the best.
    if ((BLIND_HOPE + 1) * Math.max(0, gain) - crowding - running <= best) continue;
    const freedom = Math.min(1, distance(place, nearestEnemy(place, pitch)) / FREE_METRES);
    const openness = (BLIND_HOPE + passChance(passer, source, place, 0, pitch)) * (1 + freedom);
    const worth = (openness * gain) / 2 - crowding - running;
    if (worth > best) {
      best = worth;
      opening.x = place.x;
      opening.y = place.y;
    }
  }
}

function crowdingAt(place: Spot, me: Mate, { mates }: Pitch): number {
  let crowding = 0;
  for (const mate of mates) {
    if (mate === me) continue;
    const gap = distanceSquared(place, mate.duty === 'supporting' ? mate.opening : mate.body);
    if (gap < ELBOW_ROOM * ELBOW_ROOM) crowding += 1 - Math.sqrt(gap) / ELBOW_ROOM;
  }
  return crowding;
}
