import { distance } from '../../../../engine/geometry.js';
import { carrying } from './carrying.js';
import { goTo, SPRINT, tagInPassing } from './moves.js';
import type { Role } from './sight.js';

/** Metres in front of the goal's centre. */
const STANCE = 1;
/** How long it looks for a pass before it leaves the goal empty and carries the ball out. */
const HOLDING_TICKS = 24;

const distribute = carrying({ shootingRange: 7, patienceTicks: 0, leastGain: 0 });

export const keeper: Role = {
  title: 'Keeper',
  description: 'Defends: stays just in front of its own goal, in line with the ball.',
  startDepth: 0.92,

  withBall(self, sight, intent) {
    distribute(self, sight, intent);
    if (sight.tick - sight.ball.sinceTick < HOLDING_TICKS) intent.pace = 0;
  },

  withoutBall(self, sight, intent) {
    const { ball, own, rules } = sight;
    const share = STANCE / Math.max(STANCE, distance(own.goal, ball));
    const x = own.goal.x + share * (ball.x - own.goal.x);
    const y = share * ball.y + self.lane * own.direction * rules.goalWidth;
    goTo(intent, 'guarding', x, y, SPRINT);
    tagInPassing(self, sight, intent);
  },
};
