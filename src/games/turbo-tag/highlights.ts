import type { Highlighting, Situation } from '../../engine/highlighting.js';
import type { TurboTagEvent } from './rules/events.js';

export const highlights: Highlighting<TurboTagEvent> = {
  secondsBefore: 6,
  secondsAfter: 2,
  weigh(event, situation) {
    switch (event.type) {
      case 'GOAL':
        return 4 + swingWeight(situation);
      case 'TAG':
        if (event.block) return 2.5 + swingWeight(situation) / 2;
        return event.points > 0 ? swingWeight(situation) / 3 : 0;
      case 'SAVE':
        return 1.5;
      case 'HALF_ENDED':
        return 3;
      case 'BONUS':
        // Where the bonuses turn the match, the largest is its key.
        return situation.swing ? 10 + event.points : 0;
      default:
        return 0;
    }
  },
};

/** The later the lead changes, the likelier it is to last. */
function swingWeight({ swing, progress }: Situation): number {
  if (!swing) return 0;
  return (swing === 'AHEAD' ? 3 : 2) * (1 + progress);
}
