// Decides who goes to the enemy's jail.
import { distance, isWithin } from '../../../../engine/geometry.js';
import type { Board, Mate } from './board.js';

/** With no rescuer about, how much nearer each prisoner makes the jail seem to a raider. */
const PULL_PER_PRISONER = 150;
const HOLDING_DISTANCE = 40;
const AT_THE_JAIL = 20;
/** The start that a lone player at the jail wants on a guard. */
const GETAWAY = 65;

/** Once one is at the jail it stays to free each prisoner who arrives, and the rest can raid. */
export function jailParty(board: Board, attackers: readonly Mate[]): Mate[] {
  const { prisoners, carrier, enemyJail, rules } = board;
  let rescuers = 0;
  for (const { role } of attackers) if (role === 'RESCUER') rescuers++;
  // A rescuer sets off with the raiders, to draw a guard and to be there when they are caught.
  const goesAhead = !carrier && (rules.drill || attackers.length > rescuers);
  const party: Mate[] = [];
  let holder: Mate | undefined;
  for (const me of attackers) {
    if (me.isBusy) continue;
    if (me.role === 'RESCUER' && (prisoners.length > 0 || goesAhead)) {
      if (isWithin(me, enemyJail, HOLDING_DISTANCE)) return [me];
      party.push(me);
    } else if (prisoners.length > 0 && helpsOut(board, me, rescuers > 0)) {
      if (!holder || distance(me, enemyJail) < distance(holder, enemyJail)) holder = me;
      party.push(me);
    }
  }
  // Against guards it takes numbers to get in. To meet one who is still on the way takes only one.
  const isBreakIn = prisoners.some(({ status }) => status === 'JAILED');
  if (!holder || (isBreakIn && !isWithin(holder, enemyJail, HOLDING_DISTANCE))) return party;
  return party.filter((me) => me === holder || me.role === 'RESCUER');
}

function helpsOut(board: Board, me: Mate, hasRescuer: boolean): boolean {
  if (me.isStandIn) return true;
  const { enemyJail, enemyFlag, prisoners } = board;
  const pull = hasRescuer ? 0 : prisoners.length * PULL_PER_PRISONER;
  const isNearer = distance(me, enemyJail) - pull < distance(me, enemyFlag) / 2;
  return isNearer && prisoners.some(({ status }) => status === 'JAILED');
}

/** How long a player must last at the jail to be safe: two there can always free each other. */
export function stayAtJail({ prisoners, enemyJail, free }: Board, me: Mate): number {
  for (const mate of free) if (mate !== me && isWithin(mate, enemyJail, AT_THE_JAIL)) return 0;
  let stay = GETAWAY;
  for (const mate of prisoners) stay = Math.min(stay, distance(mate, enemyJail));
  return stay;
}
