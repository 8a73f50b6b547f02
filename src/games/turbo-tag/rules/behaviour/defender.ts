import { carrying } from './carrying.js';
import { winBackBand } from './chasing.js';
import { ease, goTo, JOG, keepClearOf, SPRINT, tagInPassing } from './moves.js';
import type { Role } from './sight.js';

export const defender: Role = {
  title: 'Defender',
  description: 'Defends: stays between the ball and its own goal, to intercept and to block.',
  startDepth: 0.65,
  withBall: carrying({ shootingRange: 7, patienceTicks: 4, leastGain: 5 }),

  withoutBall(self, sight, intent) {
    if (winBackBand(self, sight, intent)) return;
    const { ball, own, rules } = sight;
    const isAttacking = ball.side === own.side;
    const share = isAttacking ? 0.4 : 0.25;
    const x =
      own.goal.x + own.direction * (3 + 3 * Math.abs(self.lane)) + share * (ball.x - own.goal.x);
    const spread = own.direction * self.lane * rules.fieldWidth * (isAttacking ? 0.35 : 0.25);
    goTo(intent, 'marking', x, 0.4 * ball.y + spread, isAttacking ? JOG : SPRINT);
    keepClearOf(own.players, self, sight, intent);
    ease(self, intent);
    tagInPassing(self, sight, intent);
  },
};
