// Decides which guards leave their posts, and who covers for them.
import type { Role } from '../../rules/roles.js';
import type { Board, Mate } from './board.js';

/** The guards, in the order in which they leave their posts. */
const GUARDS: readonly Role[] = ['CATCHER', 'INTERCEPTOR', 'DEFENDER'];
/** One alone is nearly always caught, so stand-ins make the attack up to this many, or this share. */
const LEAST_PARTY = 2;
const PARTY_SHARE = 0.34;
const GUARDS_PER_INTRUDER = 0.6;

export function isAttacker({ isGuard, isStandIn }: Mate): boolean {
  return isStandIn || !isGuard;
}

export function callUp(board: Board): void {
  let guards = 0;
  let standIns = 0;
  for (const me of board.prisoners) me.isStandIn = false;
  for (const me of board.free) {
    me.duty = me.role;
    if (me.isGuard) guards++;
    if (me.isStandIn) standIns++;
  }
  const lacking = standInsWanted(board, guards) - standIns;
  for (let count = 0; count < lacking; count++) {
    const me = nextGuard(board)!;
    me.isStandIn = true;
    me.stage = 'MUSTERING';
  }
  if (lacking < 0) standDown(board, -lacking);
  // Prisoners that no one watches are soon freed, so someone always does a catcher's work.
  const warden = board.captives > 0 ? nextGuard(board) : undefined;
  if (warden) warden.duty = 'CATCHER';
}

/** Guards attack when too few others can, or when they outnumber all the enemies at large. */
function standInsWanted(board: Board, guards: number): number {
  const { free, prisoners, intruders, enemiesAtLarge, rules } = board;
  // A drill shows roles as they are, so no one in it stands in for a raider that was never picked.
  if (rules.drill && prisoners.length === 0) return 0;
  const party = Math.max(LEAST_PARTY, Math.round(free.length * PARTY_SHARE));
  const staying = Math.max(guards > 1 ? 1 : 0, Math.ceil(intruders.length * GUARDS_PER_INTRUDER));
  const missing = Math.min(party - (free.length - guards), guards - staying);
  return Math.max(0, missing, guards - enemiesAtLarge);
}

function nextGuard({ free }: Board): Mate | undefined {
  for (const role of GUARDS) {
    for (const me of free) if (me.role === role && !me.isStandIn) return me;
  }
  return undefined;
}

/** One that is over the line already sees its trip through. */
function standDown({ free, line }: Board, count: number): void {
  for (const me of free) {
    if (count === 0 || !me.isStandIn || me.x > line) continue;
    me.isStandIn = false;
    count--;
  }
}
