import { carrying } from './carrying.js';
import { winBackBand } from './chasing.js';
import { ease, goTo, JOG, keepClearOf, tagInPassing } from './moves.js';
import type { Role } from './sight.js';

export const playmaker: Role = {
  title: 'Playmaker',
  description: 'Links the team: offers a pass on the wing, feeds the strikers, and tracks back.',
  startDepth: 0.45,
  withBall: carrying({ shootingRange: 8, patienceTicks: 6, leastGain: 5 }),

  withoutBall(self, sight, intent) {
    if (winBackBand(self, sight, intent)) return;
    const { ball, own, rivals, rules } = sight;
    if (ball.side === own.side) {
      const wing = Math.sign(self.lane) * own.direction || Math.sign(self.y) || own.direction;
      const y = wing * rules.fieldWidth * (0.25 + 0.15 * Math.abs(self.lane));
      goTo(intent, 'supporting', 0.65 * ball.x + 0.2 * rivals.goal.x, y, JOG);
      keepClearOf(rivals.players, self, sight, intent);
    } else {
      const y = 0.5 * ball.y + own.direction * self.lane * rules.fieldWidth * 0.4;
      goTo(intent, 'marking', 0.6 * ball.x + 0.2 * own.goal.x, y, JOG);
    }
    keepClearOf(own.players, self, sight, intent);
    ease(self, intent);
    tagInPassing(self, sight, intent);
  },
};
