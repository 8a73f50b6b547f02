// Going after bands, and getting away with them.
import { distanceSquared, isWithin } from '../../../../engine/geometry.js';
import { hasBands, worthOfBand, worthOfTag } from './bands.js';
import { runDown } from './chasing.js';
import { runTo, SPRINT } from './orders.js';
import type { Mate, Pitch, Player } from './pitch.js';

/** Added to the ticks of a chase, so that worth counts and not only nearness. */
const CHASE_OVERHEAD_TICKS = 8;
/** The prey is judged by where it will be in this many ticks, so that one who flees is let go. */
const FORESIGHT_TICKS = 4.5;
/** The present prey counts this much more, so that a chase is seen through. */
const PERSISTENCE = 2.4;
/** An enemy whom a team-mate is after counts this much. */
const SHARED_PREY = 0.25;
/** The bands that it expects to lose to each enemy within these metres of reaching the prey. */
const ESCORT_COST = 0.3;
const ESCORT_METRES = 0.85;
/** After a miss it may tag no one for a while, and waits this long for another try. */
const RETRY_TICKS = 12;
/** Metres beyond an enemy's reach at which a player starts to back away from it. */
const WARY_METRES = 2.7;
/** With this many times a fair share of bands, a hunter has more to lose than to win. */
const LADEN_SHARE = 1.8;
/** However few bands there are, it takes this many to be laden. */
const LEAST_LOAD = 6;
/** Below this part of a fair share, a player goes these metres out of its way for its own colour. */
const SHORT_SHARE = 0.9;
const WIN_BACK_METRES = 7.5;
/** In the rush, anyone goes this far for any band. */
const RUSH_METRES = 11;
/** A keeper leaves the goal empty for no longer than this. */
const KEEPER_RUSH_TICKS = 100;
/** Before that, it comes out this far for its own colour, and minds the goal with the ball this near. */
const SALLY_METRES = 14;
const ALARM_METRES = 10;

/** The enemy that this player should leave its other work for, if any. */
export function choosePrey(mate: Mate, pitch: Pitch): Player | null {
  if (mate.body.hasTargets()) mate.ableTick = pitch.tick;
  return pitch.isBandRush ? preyInRush(mate, pitch) : preyInPlay(mate, pitch);
}

function preyInPlay(mate: Mate, pitch: Pitch): Player | null {
  const { role, body } = mate;
  const { ball, fairShare } = pitch;
  if (role === 'HUNTER') {
    const isLaden =
      body.ownBands + body.stolenBands >= Math.max(LEAST_LOAD, LADEN_SHARE * fairShare);
    return isLaden ? null : bestPrey(mate, Infinity, 0, pitch);
  }
  if (role === 'KEEPER' || body.ownBands >= SHORT_SHARE * fairShare) return null;
  const isNeeded = role === 'DEFENDER' ? ball.x < pitch.length / 2 : ball.isOurs;
  const prey = isNeeded ? null : bestPrey(mate, WIN_BACK_METRES, 0, pitch);
  return prey && prey.stolenBands > 0 ? prey : null;
}

/** Anyone crosses the field for a band that is worth more than the goal that it may cost. */
function preyInRush(mate: Mate, pitch: Pitch): Player | null {
  const { goalPoints } = pitch.rules;
  if (mate.role === 'HUNTER' || goalPoints === 0) return bestPrey(mate, Infinity, 0, pitch);
  const isKeeper = mate.role === 'KEEPER';
  if (isKeeper && pitch.ticksLeft > KEEPER_RUSH_TICKS) return preyOfKeeper(mate, pitch);
  const prize = bestPrey(mate, Infinity, worthOfBand(pitch) + goalPoints, pitch);
  return prize ?? (isKeeper ? null : bestPrey(mate, RUSH_METRES, 0, pitch));
}

/** A keeper who is about to be stripped comes out for its own colour while we have the ball. */
function preyOfKeeper(mate: Mate, pitch: Pitch): Player | null {
  if (mate.body.ownBands > 1 || !pitch.ball.isOurs) return null;
  const prey = bestPrey(mate, SALLY_METRES, 0, pitch);
  return prey && prey.stolenBands > 0 ? prey : null;
}

/** The enemy within these metres that pays most for the chase, of those worth over `leastWorth`. */
function bestPrey(mate: Mate, metres: number, leastWorth: number, pitch: Pitch): Player | null {
  const { body } = mate;
  const quarry = mate.duty === 'hunting' ? mate.opponent : null;
  const isRecovering = !body.hasTargets() && pitch.tick - mate.ableTick <= RETRY_TICKS;
  let prey: Player | null = null;
  let best = 0;
  for (const enemy of pitch.enemies) {
    if (distanceSquared(body, enemy) > metres * metres) continue;
    const worth = worthOfTag(body, enemy, pitch);
    if (worth <= leastWorth) continue;
    const dx = enemy.x + enemy.vx * FORESIGHT_TICKS - body.x;
    const dy = enemy.y + enemy.vy * FORESIGHT_TICKS - body.y;
    const ticks = Math.sqrt(dx * dx + dy * dy) / body.topSpeed;
    const rate = (enemy === quarry ? PERSISTENCE : 1) / (ticks + CHASE_OVERHEAD_TICKS);
    if (worth * rate <= best || ticks > pitch.ticksLeft + FORESIGHT_TICKS) continue;
    if (!body.mayTag(enemy) && !(enemy === quarry && isRecovering)) continue;

    const risk = ESCORT_COST * worthOfBand(pitch) * countEscorts(enemy, body, pitch);
    const pay = (worth - risk) * rate * (isHunted(enemy, mate, pitch) ? SHARED_PREY : 1);
    if (pay > best) {
      prey = enemy;
      best = pay;
    }
  }
  return prey;
}

/** Those at the prey's place, itself included, who could tag a hunter that came there. */
function countEscorts(prey: Player, me: Player, { enemies, rules }: Pitch): number {
  if (!hasBands(me)) return 0;
  let escorts = 0;
  for (const enemy of enemies) {
    if (isWithin(enemy, prey, rules.tagReach + ESCORT_METRES) && enemy.mayTag(me)) escorts++;
  }
  return escorts;
}

function isHunted(enemy: Player, me: Mate, { mates }: Pitch): boolean {
  return mates.some((mate) => mate !== me && mate.duty === 'hunting' && mate.opponent === enemy);
}

/** While it cannot tag, it keeps out of reach of those who can. */
export function hunt(mate: Mate, prey: Player, pitch: Pitch): void {
  if (mate.body.hasTargets() || !backAway(mate, pitch)) runDown(mate, prey, pitch);
}

/** In the rush, whoever can be spared keeps its bands out of reach, and so does one with only one. */
export function isWary({ duty, body }: Mate, { isBandRush, ball, ticksLeft }: Pitch): boolean {
  if (!isBandRush || ball.phase === 'dead') return false;
  const isAlarm = !ball.isOurs && ball.x < ALARM_METRES && ticksLeft > KEEPER_RUSH_TICKS;
  if (duty === 'guarding' && isAlarm) return false;
  return duty === 'supporting' || isOnLastBand(body);
}

function isOnLastBand({ ownBands, stolenBands }: Player): boolean {
  return ownBands === 1 && stolenBands === 0;
}

/** Runs from the enemies nearby who would get the better of a meeting. False if there are none. */
export function backAway(mate: Mate, pitch: Pitch): boolean {
  const { body } = mate;
  if (!hasBands(body)) return false;
  const range = pitch.rules.tagReach + WARY_METRES;
  let dx = 0;
  let dy = 0;
  for (const enemy of pitch.enemies) {
    const squared = distanceSquared(body, enemy);
    if (squared > range * range || !enemy.mayTag(body)) continue;
    if (!isOnLastBand(body) && body.mayTag(enemy) && worthOfTag(body, enemy, pitch) > 0) continue;
    const gap = Math.max(0.1, Math.sqrt(squared));
    dx += ((body.x - enemy.x) * (range + 1 - gap)) / gap;
    dy += ((body.y - enemy.y) * (range + 1 - gap)) / gap;
  }
  if (dx === 0 && dy === 0) return false;
  // A pull to the centre makes it slip along a wall, and keeps it out of the corners.
  const x = body.x + dx + 1 - (2 * body.x) / pitch.length;
  runTo(mate, x, body.y + dy - body.y / pitch.halfWidth, SPRINT, pitch);
  return true;
}
