import { carrying } from './carrying.js';
import { winBackBand } from './chasing.js';
import { ease, goTo, JOG, keepClearOf, SPRINT, tagInPassing } from './moves.js';
import type { Role } from './sight.js';

const SWEEP_TICKS = 80;

/** From 1 to −1 and back: a striker keeps crossing the field, to lose its marker. */
function sweep(tick: number): number {
  return Math.abs((4 * (tick % SWEEP_TICKS)) / SWEEP_TICKS - 2) - 1;
}

export const striker: Role = {
  title: 'Striker',
  description: 'Goes for goals: finds space in front of the far goal, and shoots.',
  startDepth: 0.2,
  withBall: carrying({ shootingRange: 8, patienceTicks: 16, leastGain: 5 }),

  withoutBall(self, sight, intent) {
    if (winBackBand(self, sight, intent)) return;
    const { ball, own, rivals, rules } = sight;
    const isAttacking = ball.side === own.side;
    const post = rivals.goal.x - own.direction * 5;
    const x = isAttacking ? 0.75 * post + 0.25 * ball.x : 0.3 * post + 0.4 * ball.x;
    const across = 0.3 * self.lane + 0.2 * sweep(sight.tick);
    const y = own.direction * across * rules.fieldWidth;
    goTo(intent, 'supporting', x, y, isAttacking ? SPRINT : JOG);
    keepClearOf(own.players, self, sight, intent);
    keepClearOf(rivals.players, self, sight, intent);
    ease(self, intent);
    tagInPassing(self, sight, intent);
  },
};
