import { carrying } from './carrying.js';
import { hunt, winBackBand } from './chasing.js';
import { ease, goTo, JOG, keepClearOf } from './moves.js';
import type { Role } from './sight.js';

export const hunter: Role = {
  title: 'Hunter',
  description: 'Goes for bands: runs down one opponent after another, all over the field.',
  startDepth: 0.3,
  withBall: carrying({ shootingRange: 7, patienceTicks: 3, leastGain: 5 }),

  withoutBall(self, sight, intent) {
    if (winBackBand(self, sight, intent)) return;
    if (!hunt(self, sight, intent)) {
      // With no one to rob, it keeps its loot out of the way.
      const { ball, own, rules } = sight;
      const wing = Math.sign(self.y) || own.direction;
      const x = 0.4 * ball.x + self.lane * own.direction * rules.fieldLength * 0.2;
      goTo(intent, 'supporting', x, wing * rules.fieldWidth * 0.35, JOG);
      keepClearOf(sight.rivals.players, self, sight, intent);
      ease(self, intent);
      intent.tag = null;
    }
    keepClearOf(sight.own.players, self, sight, intent);
  },
};
