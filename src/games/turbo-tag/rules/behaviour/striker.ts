import { carrying } from './carrying.js';
import { winBackBand } from './chasing.js';
import { goTo, JOG, keepClearOf, SPRINT, tagInPassing } from './moves.js';
import type { Role } from './sight.js';

export const striker: Role = {
  title: 'Striker',
  description: 'Goes for goals: finds space in front of the far goal, and shoots.',
  startDepth: 0.2,
  withBall: carrying({ shootingRange: 8, patienceTicks: 16 }),

  withoutBall(self, sight, intent) {
    if (winBackBand(self, sight, intent)) return;
    const { ball, own, rivals, rules } = sight;
    const isAttacking = ball.side === own.side;
    const post = rivals.goal.x - own.direction * 5;
    const x = isAttacking ? 0.75 * post + 0.25 * ball.x : 0.3 * post + 0.4 * ball.x;
    // Drifting away from the ball's wing opens the pass across the goal.
    const y = own.direction * self.lane * rules.fieldWidth * 0.4 - 0.4 * ball.y;
    goTo(intent, 'supporting', x, y, isAttacking ? SPRINT : JOG);
    keepClearOf(own.players, self, sight, intent);
    keepClearOf(rivals.players, self, sight, intent);
    tagInPassing(self, sight, intent);
  },
};
