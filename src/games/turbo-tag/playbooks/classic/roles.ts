import { distance } from '../../../../engine/geometry.js';
import type { RoleName } from '../../rules/config.js';
import { carrying } from './carrying.js';
import { hunt, winBackBand } from './chasing.js';
import { ease, goTo, JOG, keepClearOf, SPRINT, tagInPassing, type Behaviour } from './moves.js';

export interface Part {
  /** Where it lines up: 0 is the centre line, and 1 its own goal line. */
  startDepth: number;
  withBall: Behaviour;
  withoutBall: Behaviour;
}

const SWEEP_TICKS = 80;

/** From 1 to −1 and back: a striker keeps crossing the field, to lose its marker. */
function sweep(tick: number): number {
  return Math.abs((4 * (tick % SWEEP_TICKS)) / SWEEP_TICKS - 2) - 1;
}

/** A keeper's metres in front of the goal's centre. */
const STANCE = 1;
/** How long it looks for a pass before it leaves the goal empty and carries the ball out. */
const HOLDING_TICKS = 24;

const distribute = carrying({ shootingRange: 7, patienceTicks: 0, leastGain: 0 });

const striker: Part = {
  startDepth: 0.2,
  withBall: carrying({ shootingRange: 8, patienceTicks: 16, leastGain: 5 }),

  withoutBall(self, sight, order) {
    if (winBackBand(self, sight, order)) return;
    const { ball, own, rivals, rules } = sight;
    const isAttacking = ball.side === own.side;
    const post = rivals.goal.x - own.direction * 5;
    const x = isAttacking ? 0.75 * post + 0.25 * ball.x : 0.3 * post + 0.4 * ball.x;
    const across = 0.3 * self.start.lane + 0.2 * sweep(sight.tick);
    const y = own.direction * across * rules.fieldWidth;
    goTo(order, 'supporting', x, y, isAttacking ? SPRINT : JOG);
    keepClearOf(own.players, self, sight, order);
    keepClearOf(rivals.players, self, sight, order);
    ease(self, order);
    tagInPassing(self, sight, order);
  },
};

const playmaker: Part = {
  startDepth: 0.45,
  withBall: carrying({ shootingRange: 8, patienceTicks: 6, leastGain: 5 }),

  withoutBall(self, sight, order) {
    if (winBackBand(self, sight, order)) return;
    const { ball, own, rivals, rules } = sight;
    if (ball.side === own.side) {
      const wing = Math.sign(self.start.lane) * own.direction || Math.sign(self.y) || own.direction;
      const y = wing * rules.fieldWidth * (0.25 + 0.15 * Math.abs(self.start.lane));
      goTo(order, 'supporting', 0.65 * ball.x + 0.2 * rivals.goal.x, y, JOG);
      keepClearOf(rivals.players, self, sight, order);
    } else {
      const y = 0.5 * ball.y + own.direction * self.start.lane * rules.fieldWidth * 0.4;
      goTo(order, 'marking', 0.6 * ball.x + 0.2 * own.goal.x, y, JOG);
    }
    keepClearOf(own.players, self, sight, order);
    ease(self, order);
    tagInPassing(self, sight, order);
  },
};

const hunter: Part = {
  startDepth: 0.3,
  withBall: carrying({ shootingRange: 7, patienceTicks: 3, leastGain: 5 }),

  withoutBall(self, sight, order) {
    if (winBackBand(self, sight, order)) return;
    if (!hunt(self, sight, order)) {
      // With no one to rob, it keeps its loot out of the way.
      const { ball, own, rules } = sight;
      const wing = Math.sign(self.y) || own.direction;
      const x = 0.4 * ball.x + self.start.lane * own.direction * rules.fieldLength * 0.2;
      goTo(order, 'supporting', x, wing * rules.fieldWidth * 0.35, JOG);
      keepClearOf(sight.rivals.players, self, sight, order);
      ease(self, order);
      order.tag = null;
    }
    keepClearOf(sight.own.players, self, sight, order);
  },
};

const defender: Part = {
  startDepth: 0.65,
  withBall: carrying({ shootingRange: 7, patienceTicks: 4, leastGain: 5 }),

  withoutBall(self, sight, order) {
    if (winBackBand(self, sight, order)) return;
    const { ball, own, rules } = sight;
    const isAttacking = ball.side === own.side;
    const share = isAttacking ? 0.4 : 0.25;
    const x =
      own.goal.x +
      own.direction * (3 + 3 * Math.abs(self.start.lane)) +
      share * (ball.x - own.goal.x);
    const spread = own.direction * self.start.lane * rules.fieldWidth * (isAttacking ? 0.35 : 0.25);
    goTo(order, 'marking', x, 0.4 * ball.y + spread, isAttacking ? JOG : SPRINT);
    keepClearOf(own.players, self, sight, order);
    ease(self, order);
    tagInPassing(self, sight, order);
  },
};

const keeper: Part = {
  startDepth: 0.92,

  withBall(self, sight, order) {
    distribute(self, sight, order);
    if (sight.tick - sight.ball.sinceTick < HOLDING_TICKS) order.pace = 0;
  },

  withoutBall(self, sight, order) {
    const { ball, own, rules } = sight;
    const share = STANCE / Math.max(STANCE, distance(own.goal, ball));
    const x = own.goal.x + share * (ball.x - own.goal.x);
    const y = share * ball.y + self.start.lane * own.direction * rules.goalWidth;
    goTo(order, 'guarding', x, y, SPRINT);
    tagInPassing(self, sight, order);
  },
};

export const PARTS: Record<RoleName, Part> = {
  STRIKER: striker,
  PLAYMAKER: playmaker,
  HUNTER: hunter,
  DEFENDER: defender,
  KEEPER: keeper,
};
