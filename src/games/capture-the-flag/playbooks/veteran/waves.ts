// Gathers the attackers along the line, and sends them in together.
import { clamp, distance } from '../../../../engine/geometry.js';
import type { Board, Mate } from './board.js';
import { runTo } from './running.js';

/** How far short of the line a wave gathers. Whoever falls much further back joins the next. */
const MUSTER_DEPTH = 30;
const REGROUP_DEPTH = 130;
/** Wider than any obstacle, which may stand on the place. */
const NEAR_ENOUGH = 45;
/** How long a wave waits for its last players, as the distance that they run meanwhile. */
const MUSTER_PATIENCE = 240;
/** How long a wave that is outnumbered waits for the enemy to lose someone, in the same measure. */
const LULL = 1100;
/** An enemy this far beyond the line is taken for a guard. */
const GUARD_DEPTH = 80;
/** Shares of the field's breadth: a wave's front, how far that shifts, and a flanker's way in. */
const FRONT = 0.7;
const SHIFT = 0.4;
const WING = 0.08;
/** Steps by this fraction never repeat, so no two waves take the same lanes. */
const GOLDEN_STEP = 0.6180339887;

export class Waves {
  private formation = 0;
  /** The tick since which someone has been waiting at the line. */
  private musteredSince = 0;
  private captives = 0;
  private lastCatch = 0;

  constructor(private readonly board: Board) {}

  /** Gives orders to the attackers who are waiting for a wave, and sets the others off. */
  gather(attackers: readonly Mate[]): void {
    const { board } = this;
    const { line } = board;
    if (board.captives > this.captives) this.lastCatch = board.tick;
    this.captives = board.captives;
    // A prisoner sets off the moment it is freed, to make the most of its grace.
    for (const me of board.prisoners) {
      this.setOff(me);
      me.lane = board.enemyFlag.y;
    }
    for (const me of attackers) {
      if (me.x < line - REGROUP_DEPTH) me.stage = 'MUSTERING';
      else if (me.stage === 'MUSTERING' && me.x > line + MUSTER_DEPTH) this.setOff(me);
    }
    this.muster(attackers);
  }

  private muster(attackers: readonly Mate[]): void {
    const { board } = this;
    const x = board.line - MUSTER_DEPTH;
    const slack = Math.max(NEAR_ENOUGH, board.rules.guardRadius + board.stride);
    let waiting = 0;
    let atLine = 0;
    let inLane = 0;
    for (const me of attackers) {
      if (me.stage !== 'MUSTERING') continue;
      me.lane = this.laneOf(me);
      waiting++;
      if (x - me.x > slack) continue;
      atLine++;
      if (Math.abs(me.y - me.lane) < slack) inLane++;
    }
    if (atLine === 0) this.musteredSince = board.tick;
    if (waiting === 0) return;
    const isGathered = inLane === waiting || board.runSince(this.musteredSince) > MUSTER_PATIENCE;
    const isOff = isGathered && this.isWorthGoing(attackers);
    // A wave that has to wait keeps shifting along the line.
    if (isOff || inLane === waiting) this.formation++;
    for (const me of attackers) {
      if (me.stage !== 'MUSTERING') continue;
      if (isOff || this.goesAtOnce(me)) this.setOff(me);
      else if (!me.isBusy) runTo(board, me, x, me.lane, 'waiting');
    }
  }

  /** Stand-ins are missed at their posts, so they do not wait for better odds. */
  private isWorthGoing(attackers: readonly Mate[]): boolean {
    const { board } = this;
    let guards = 0;
    for (const { x } of board.foes) if (x > board.line + GUARD_DEPTH) guards++;
    return (
      attackers.length >= guards ||
      attackers.every(({ isStandIn }) => isStandIn) ||
      board.runSince(Math.max(this.musteredSince, this.lastCatch)) > LULL
    );
  }

  private goesAtOnce({ role }: Mate): boolean {
    const { carrier, enemiesAtLarge } = this.board;
    return role === 'SCOUT' || carrier !== null || enemiesAtLarge === 0;
  }

  private setOff(me: Mate): void {
    me.stage = 'ATTACKING';
    me.setOffAt = this.board.tick;
    me.trip = distance(me, this.board.enemyFlag);
  }

  private laneOf(me: Mate): number {
    const { height, enemyFlag, enemyJail, prisoners, mates } = this.board;
    if (me.role === 'FLANKER') {
      const inset = WING * (0.5 + me.quirk);
      return height * (me.post < 0.5 ? inset : 1 - inset);
    }
    const isForJail = me.role === 'RESCUER' || (me.isStandIn && prisoners.length > 0);
    const middle = (isForJail ? enemyJail : enemyFlag).y / height;
    const shift = ((mates[0]!.quirk + this.formation * GOLDEN_STEP) % 1) - 0.5;
    const place = (me.isStandIn ? me.quirk : me.post) - 0.5;
    return height * clamp(middle + shift * SHIFT + place * FRONT, WING, 1 - WING);
  }
}
