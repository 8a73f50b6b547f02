// What a custom ability is worth on a target, effect by effect.
import type { AbilityDesign, Effect } from '../../rules/custom/design.js';
import type { PublicMember } from '../../rules/public-sight.js';
import type { Appraisal } from './appraisal.js';
import type { Party } from './party.js';
import { DRAIN_SHARE, pointsOf } from './rough-worth.js';

/** Shields and stat changes may go unused. */
const SHIELD_YIELD = 0.8;
const STAT_YIELD = 0.8;

/** One use of an ability, whatever its target. */
export interface Use {
  readonly ability: AbilityDesign;
  readonly actor: PublicMember;
  readonly actorPlace: number;
  readonly power: number;
  /** From 1 down to 0: how far it still cares for anything but taking health. */
  readonly patience: number;
}

function isHostile({ target }: AbilityDesign): boolean {
  return target === 'ENEMY' || target === 'FRONT_ENEMY' || target === 'ALL_ENEMIES';
}

/** Of the effects that reach the member at `place`, on the side that the ability aims at. */
export function worthOnTarget(appraisal: Appraisal, use: Use, place: number): number {
  const { ability, actor, power, patience } = use;
  if (!isHostile(ability)) return worthOfHelp(appraisal, use, place, false);

  const { enemies } = appraisal;
  const target = enemies.profiles[place]!;
  let damage = 0;
  let drained = 0;
  let hindrance = 0;
  for (const effect of ability.effects) {
    if (effect.onSelf) continue;
    const points = pointsOf(effect, actor, target.maxHealth) * power;
    if (effect.type === 'DAMAGE' || effect.type === 'DRAIN') damage += points;
    if (effect.type === 'DRAIN') drained += points;
    if (effect.type === 'WEAKEN')
      hindrance += worthOfChange(appraisal, enemies, place, effect, points);
    if (effect.type === 'STUN' && !enemies.members[place]!.status!.isStunProof) {
      hindrance += target.threat * Math.min(effect.turns!, appraisal.turnsToCome(enemies));
    }
  }
  const taken = Math.min(target.health, Math.max(0, drained - target.shield));
  const regained = Math.min(actor.maxHealth - actor.health, taken * DRAIN_SHARE);
  const survives = damage < target.toughness;
  const besides = (survives ? hindrance : 0) + appraisal.ofProtection(use.actorPlace, regained);
  return (damage > 0 ? appraisal.ofDamage(place, damage) : 0) + besides * patience;
}

/** Of the effects that the actor has on itself, whoever the target is. */
export function worthOnSelf(appraisal: Appraisal, use: Use): number {
  return worthOfHelp(appraisal, use, use.actorPlace, true);
}

function worthOfHelp(appraisal: Appraisal, use: Use, place: number, onSelf: boolean): number {
  const { allies } = appraisal;
  const { health, maxHealth, shield } = allies.profiles[place]!;
  let worth = 0;
  for (const effect of use.ability.effects) {
    if (effect.onSelf !== onSelf) continue;
    const points = pointsOf(effect, use.actor, maxHealth) * use.power;
    if (effect.type === 'RAISE')
      return use.patience * appraisal.ofRaise(place, Math.min(points, maxHealth));
    if (effect.type === 'HEAL') {
      worth += appraisal.ofProtection(place, Math.min(points, maxHealth - health));
    } else if (effect.type === 'SHIELD') {
      worth += SHIELD_YIELD * appraisal.ofProtection(place, Math.max(0, points - shield));
    } else {
      worth += worthOfChange(appraisal, allies, place, effect, points);
    }
  }
  return worth * use.patience;
}

/** A boost or weakening moves a member's threat in step with the stat, if it uses that stat. */
function worthOfChange(
  appraisal: Appraisal,
  party: Party,
  place: number,
  { type, stat, turns }: Effect,
  points: number,
): number {
  const profile = party.profiles[place]!;
  const member = party.members[place]!;
  const isStrength = stat === 'STRENGTH';
  const isUsed =
    (isStrength ? profile.strikes || profile.shoots : profile.casts) ||
    profile.customAbilities.some(({ effects }) => effects.some((one) => one.percentOf === stat));
  const isInPlace = member.status!.changes.some(
    (one) => one.stat === stat && one.change > 0 === (type === 'BOOST'),
  );
  if (!isUsed || isInPlace) return 0;
  const value = isStrength ? member.strength : member.intelligence;
  const change = type === 'WEAKEN' ? Math.min(points, value) : points;
  const gain = value === 0 ? change : (profile.threat * change) / value;
  return STAT_YIELD * gain * Math.min(turns!, appraisal.turnsToCome(party));
}
