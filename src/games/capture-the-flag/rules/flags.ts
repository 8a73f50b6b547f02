import { isWithin, type Point } from '../../../engine/geometry.js';
import { deedOf, placeOf, type Report } from './events.js';
import { credit, enemyOf, nearestFree, type Match, type Player, type Team } from './state.js';

export function pickUpFlags(match: Match, emit: Report): void {
  pickUp(match, match.home, emit);
  pickUp(match, match.away, emit);
}

export function judgeCaptures(match: Match, emit: Report): void {
  judgeCapture(match, match.home, emit);
  judgeCapture(match, match.away, emit);
}

export function dropFlag(match: Match, carrier: Player, emit: Report): void {
  putDown(match, carrier, carrier);
  emit?.({ type: 'FLAG_DROPPED', ...deedOf(carrier), ...placeOf(carrier) });
}

export function returnFlag(match: Match, carrier: Player, emit: Report): void {
  putDown(match, carrier, enemyOf(match, carrier.side).base);
  emit?.({ type: 'FLAG_RETURNED', ...deedOf(carrier) });
}

function pickUp(match: Match, attackers: Team, emit: Report): void {
  const { flag } = enemyOf(match, attackers.side);
  if (flag.carrier) return;
  const taker = nearestFree(attackers, flag, match.rules.reach, match.tick);
  if (!taker) return;
  taker.hasFlag = true;
  Object.assign(flag, { x: taker.x, y: taker.y, radius: 0, carrier: taker });
  credit(match, taker, 'flagsTaken');
  emit?.({ type: 'FLAG_TAKEN', ...deedOf(taker) });
}

function putDown(match: Match, carrier: Player, { x, y }: Point): void {
  const { flag } = enemyOf(match, carrier.side);
  carrier.hasFlag = false;
  Object.assign(flag, { x, y, radius: match.rules.guardRadius, carrier: null });
}

function judgeCapture(match: Match, attackers: Team, emit: Report): void {
  const { carrier } = enemyOf(match, attackers.side).flag;
  if (!carrier || !isWithin(carrier, attackers.base, match.rules.reach)) return;
  credit(match, carrier, 'captures');
  emit?.({ type: 'FLAG_CAPTURED', ...deedOf(carrier) });
}
