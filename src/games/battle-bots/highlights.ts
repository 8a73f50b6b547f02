import type { Highlighting } from '../../engine/highlighting.js';
import type { BattleBotsEvent } from './rules/events.js';

export const highlights: Highlighting<BattleBotsEvent> = {
  secondsBefore: 2,
  secondsAfter: 1,
  weigh(event, { swing }) {
    if (event.type !== 'SHOT') return 10;
    if (!event.hit) return 0;
    // A bot fights on at 0, so it takes one more than its health to destroy it.
    const shareTaken = event.damage / (event.damage + Math.max(0, event.health + 1));
    return 2 + 4 * shareTaken + (swing ? 2 : 0);
  },
};
