import type { PublicPlaybook } from '../../../../engine/programs/public-playbook.js';
import type { PublicOrder } from '../../rules/public-orders.js';
import type { PublicSight } from '../../rules/public-sight.js';
import type { FlagRules } from '../../rules/rules.js';
import { attack } from './attack.js';
import { Board } from './board.js';
import { callUp, isAttacker } from './call-ups.js';
import { block, carry } from './escort.js';
import { markIntruders, stopThief } from './marking.js';
import { holdPosts } from './posts.js';
import { PLAN_TICKS } from './running.js';
import { Waves } from './waves.js';

type Answer = Record<string, PublicOrder>;

const SIT_TIGHT: PublicOrder = { activity: 'waiting' };

/** Plays as a team, from the public sight alone. */
export const veteran: PublicPlaybook<PublicSight, Answer, FlagRules> = ({ rules }) => {
  let captain: Captain | undefined;
  return (sight, tick) => (captain ??= new Captain(rules, sight)).decide(sight, tick);
};

class Captain {
  private readonly board: Board;
  private readonly waves: Waves;
  private answer: Answer = {};

  constructor(rules: FlagRules, sight: PublicSight) {
    this.board = new Board(rules, sight);
    this.waves = new Waves(this.board);
  }

  decide(sight: PublicSight, tick: number): Answer {
    const { board } = this;
    if (!board.knows(sight)) {
      board.regroup(sight);
      this.answer = {};
    } else if (tick < board.tick + PLAN_TICKS && !this.hasFlagChangedHands(sight)) {
      return this.answer;
    }
    board.read(sight, tick);
    this.plan();
    for (const { id, status, order } of board.mates) {
      this.answer[id] = status === 'FREE' ? order : SIT_TIGHT;
    }
    return this.answer;
  }

  private hasFlagChangedHands({ flag, enemyFlag }: PublicSight): boolean {
    const { thief, carrier } = this.board;
    if ((enemyFlag?.status === 'CARRIED') !== (carrier !== null)) return true;
    return flag.status !== 'UNSEEN' && (flag.status === 'CARRIED') !== (thief !== null);
  }

  /** The most urgent tactic goes first, and each takes its players from those that are left. */
  private plan(): void {
    const { board } = this;
    const { carrier, thief } = board;
    callUp(board);
    if (carrier) carry(board, carrier);
    if (thief) stopThief(board, thief);
    if (carrier) block(board, carrier);
    markIntruders(board);
    const attackers = board.free.filter(isAttacker);
    this.waves.gather(attackers);
    attack(board, attackers);
    holdPosts(board);
  }
}
