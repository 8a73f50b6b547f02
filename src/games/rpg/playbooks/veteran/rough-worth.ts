// What a custom ability is worth on the whole, before any target is known.
import type { AbilityDesign, Effect } from '../../rules/custom/design.js';
import type { PublicMember } from '../../rules/public-sight.js';
import type { RpgRules } from '../../rules/rules.js';

/** The share of the time for which a condition holds. */
const CONDITION_SHARE = 0.6;
/** The share of a side that is still there to receive an ability for all. */
const CROWD_SHARE = 0.6;
/** A lost turn, as a share of a member's health. */
const TURN_WORTH = 0.15;
/** A stat change seldom lasts for more of a member's turns than these. */
const USEFUL_TURNS = 2;
/** What a drainer regains of the health that it takes. */
export const DRAIN_SHARE = 0.5;

/** Before any song. */
export function pointsOf(effect: Effect, actor: PublicMember, receiverMaxHealth: number): number {
  const amount = effect.amount ?? 0;
  if (effect.percentOf === null) return amount;
  if (effect.percentOf === 'MAX_HEALTH') return Math.ceil((receiverMaxHealth * amount) / 100);
  const stat = effect.percentOf === 'STRENGTH' ? actor.strength : actor.intelligence;
  return Math.ceil((stat * amount) / 100);
}

/** The share of its actions in which a member can pay this, if it meditates in the rest. */
export function readyShareOf(manaCost: number, { meditationMana }: RpgRules): number {
  return meditationMana / (meditationMana + manaCost);
}

/** In health, for one use. `foes` stands in for the size and health of either side. */
export function roughWorthOf(
  ability: AbilityDesign,
  actor: PublicMember,
  foes: { count: number; meanHealth: number },
): number {
  const isForAll = ability.target === 'ALL_ENEMIES' || ability.target === 'ALL_ALLIES';
  const receivers = isForAll ? Math.max(1, foes.count * CROWD_SHARE) : 1;
  let worth = 0;
  for (const effect of ability.effects) {
    const points = Math.min(foes.meanHealth, pointsOf(effect, actor, foes.meanHealth));
    const turns = Math.min(USEFUL_TURNS, effect.turns ?? 1);
    const each = effect.type === 'STUN' ? foes.meanHealth * TURN_WORTH : points;
    const regained = effect.type === 'DRAIN' ? points * DRAIN_SHARE : 0;
    worth += (each * turns + regained) * (effect.onSelf ? 1 : receivers);
  }
  return ability.condition === 'ALWAYS' ? worth : worth * CONDITION_SHARE;
}
