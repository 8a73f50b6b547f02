import { distance } from '../../../../engine/geometry.js';
import { carrying } from './carrying.js';
import { fetchBall } from './chasing.js';
import { goTo, SPRINT, tagInPassing } from './moves.js';
import type { Role } from './sight.js';

/** Metres in front of the goal's centre. */
const STANCE = 1.5;

export const keeper: Role = {
  title: 'Keeper',
  description: 'Defends: stands in front of its own goal, and steps into the line of shots.',
  startDepth: 0.92,
  withBall: carrying({ shootingRange: 7, patienceTicks: 0 }),

  withoutBall(self, sight, intent) {
    const { ball, own, rules } = sight;
    if (ball.phase === 'shot' && ball.side !== own.side) {
      fetchBall(self, sight, intent);
      return;
    }
    const share = STANCE / Math.max(STANCE, distance(own.goal, ball));
    const x = own.goal.x + share * (ball.x - own.goal.x);
    const y = share * ball.y + self.lane * own.direction * rules.goalWidth;
    goTo(intent, 'guarding', x, y, SPRINT);
    tagInPassing(self, sight, intent);
  },
};
