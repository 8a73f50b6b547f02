// The VETERAN playbook. It has only the public sight and orders, and so also runs as a program.
import type { PublicPlaybook } from '../../../../engine/programs/public-playbook.js';
import type { PublicOrder } from '../../rules/public-orders.js';
import type { PublicSight } from '../../rules/public-sight.js';
import type { TurboTagRules } from '../../rules/rules.js';
import { hasSpareBands } from './bands.js';
import { carry } from './carrying.js';
import { fetchBall, press } from './chasing.js';
import { isBandRush, stanceOf } from './clock.js';
import { defend, keepGoal } from './defending.js';
import { assignDuties } from './duties.js';
import { backAway, hunt, isWary } from './hunting.js';
import { endThrow } from './orders.js';
import { Pitch, type Mate } from './pitch.js';
import { support } from './supporting.js';
import { chooseTag } from './tagging.js';

type Answer = Record<string, PublicOrder>;

/** Duties are shared out this often, and whenever the ball changes hands. */
const PLAN_TICKS = 4;

export const veteran: PublicPlaybook<PublicSight, Answer, TurboTagRules> = ({ side, rules }) => {
  let pitch: Pitch | undefined;
  const answer: Answer = {};
  return (sight, tick) => {
    const isFirst = !pitch;
    pitch ??= new Pitch(side, rules, sight, tick);
    if (isFirst) for (const { body, order } of pitch.mates) answer[body.id] = order;
    pitch.read(sight, tick);
    play(pitch, isFirst);
    return answer;
  };
};

function play(pitch: Pitch, isFirst: boolean): void {
  const { phaseTicks } = pitch.ball;
  const isNewPlan = isFirst || (phaseTicks - 1) % PLAN_TICKS === 0;
  if (isNewPlan) plan(pitch);
  for (const mate of pitch.mates) {
    endThrow(mate);
    if (isNewPlan || phaseTicks % 2 === 1 || isOnTheBall(mate)) move(mate, pitch);
    mate.order.tag = chooseTag(mate, pitch)?.id;
  }
}

function plan(pitch: Pitch): void {
  pitch.stance = stanceOf(pitch);
  pitch.isBandRush = isBandRush(pitch);
  pitch.hasSpareBands = hasSpareBands(pitch);
  assignDuties(pitch);
}

/** The others look up only every other tick. */
function isOnTheBall({ duty }: Mate): boolean {
  return duty === 'carrying' || duty === 'pressing' || duty === 'fetching';
}

function move(mate: Mate, pitch: Pitch): void {
  switch (mate.duty) {
    case 'carrying':
      carry(mate, pitch);
      return;
    case 'fetching':
      fetchBall(mate, pitch);
      return;
    case 'pressing':
      press(mate, mate.opponent!, pitch);
      return;
    case 'hunting':
      hunt(mate, mate.opponent!, pitch);
      return;
    default:
      if (isWary(mate, pitch) && backAway(mate, pitch)) return;
      if (mate.duty === 'guarding') keepGoal(mate, pitch);
      else if (mate.duty === 'marking') defend(mate, pitch);
      else support(mate, pitch);
  }
}
