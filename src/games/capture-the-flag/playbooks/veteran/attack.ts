// What an attacker does once its wave has set off.
import type { Point } from '../../../../engine/geometry.js';
import type { Activity } from '../../rules/state.js';
import type { Board, Mate } from './board.js';
import { dodgeTo } from './dodging.js';
import { escort } from './escort.js';
import { jailParty, stayAtJail } from './rescue.js';

/** A wave probes first: whoever is marked draws its marker away. Then it presses, then charges. */
const PROBING_CAUTION = 4;
const PRESSING_CAUTION = 1.6;
const CHARGING_CAUTION = 0.5;
/** How long each of the first two lasts, as the distance that a player runs meanwhile. */
const PROBE = 350;
const PRESS = 400;
/** Two waves that face each other would wait for ever, so one that is held up bursts through. */
const HESITATION = 200;
const BURST = 80;
/** A runner keeps its lane while the goal is this many times as far ahead as it is to one side. */
const RAIDER_CUT_IN = 6;
const FLANKER_CUT_IN = 1;
const AIM_AHEAD = 120;

export function attack(board: Board, attackers: readonly Mate[]): void {
  const { carrier, enemyJail, enemyFlag } = board;
  const party = jailParty(board, attackers);
  for (const me of attackers) {
    if (me.isBusy) continue;
    if (party.includes(me)) {
      const activity = board.prisoners.length > 0 ? 'rescuing' : 'supporting';
      advance(board, me, enemyJail, activity, stayAtJail(board, me));
    } else if (carrier) {
      escort(board, me, carrier);
    } else {
      advance(board, me, enemyFlag, raidingActivity(board, me), 0);
    }
  }
}

function raidingActivity({ isEnemyFlagFound }: Board, { role }: Mate): Activity {
  if (!isEnemyFlagFound) return 'searching';
  return role === 'FLANKER' ? 'flanking' : 'raiding';
}

/** Keeps to its lane and turns in late, so that one guard cannot stop two of a wave. */
function advance(board: Board, me: Mate, goal: Point, activity: Activity, stay: number): void {
  const cutIn = me.role === 'FLANKER' ? FLANKER_CUT_IN : RAIDER_CUT_IN;
  const ahead = goal.x - me.x;
  const isInLane = ahead > AIM_AHEAD / 2 && ahead > cutIn * Math.abs(goal.y - me.lane);
  const aim = isInLane ? { x: me.x + AIM_AHEAD, y: me.lane } : goal;
  dodgeTo(board, me, aim, cautionOf(board, me), activity, stay);
}

function cautionOf(board: Board, me: Mate): number {
  const run = board.runSince(me.setOffAt);
  if (me.x < board.line && run > HESITATION) me.burstAt = board.tick;
  if (me.burstAt > me.setOffAt && board.runSince(me.burstAt) <= BURST) return CHARGING_CAUTION;
  const overdue = run - me.trip;
  if (overdue < PROBE) return PROBING_CAUTION;
  return overdue < PROBE + PRESS ? PRESSING_CAUTION : CHARGING_CAUTION;
}
