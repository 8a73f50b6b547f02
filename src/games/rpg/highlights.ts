import type { Highlighting } from '../../engine/highlighting.js';
import type { RpgEvent } from './rules/events.js';
import { roundOf } from './rules/state.js';

const WEIGHTS: Partial<Record<RpgEvent['type'], number>> = {
  KABOOM: 10,
  RAISE: 7,
  DEATH: 5,
  BERSERK: 2,
  STUN: 2,
  DRAIN: 1.5,
  DAMAGE: 1,
  HEAL: 1,
  SHIELD: 1,
  STAT_CHANGE: 1,
  // Less than any of its effects, which are the key, but enough to be told with them.
  ABILITY: 0.9,
};

export const highlights: Highlighting<RpgEvent> = {
  secondsBefore: 2,
  secondsAfter: 1,
  nameTick: (tick) => `Round ${roundOf(tick)}`,
  weigh(event, { swing, progress }) {
    const usual = (WEIGHTS[event.type] ?? 0) * (swing ? 1.5 : 1);
    // A heal that at least doubles a member's health is a rescue.
    if (event.type === 'HEAL' && 2 * event.healed >= event.health) return 3.5;
    if (!('damage' in event) || event.type === 'KABOOM_HIT') return usual;
    // A blow counts if it kills, and so is told with the death, or if it turns the battle.
    if (event.health === 0) return 3;
    return Math.max(usual, swing === 'AHEAD' ? 1 + 2 * progress : 0);
  },
};
