// Weighs each action of the actor on each target, and orders the best.
import type { PublicPlaybook } from '../../../../engine/programs/public-playbook.js';
import { rosterIndexOf } from '../../rules/member-id.js';
import type { PublicOrder } from '../../rules/public-orders.js';
import type { PublicMember, PublicSight } from '../../rules/public-sight.js';
import type { RpgRules } from '../../rules/rules.js';
import { Appraisal } from './appraisal.js';
import { worthOnSelf, worthOnTarget } from './custom-abilities.js';
import type { Profile } from './party.js';
import { roughWorthOf } from './rough-worth.js';

type Action = NonNullable<PublicOrder['action']>;

// A built-in's sight is the same object in each trial of one config, which can so share the work.
const captains = new WeakMap<PublicSight, Captain>();

export const veteran: PublicPlaybook<PublicSight, PublicOrder, RpgRules> = ({ rules }) => {
  let captain: Captain | undefined;
  return (sight, tick) => {
    captain ??= captains.get(sight);
    if (captain === undefined) captains.set(sight, (captain = new Captain(sight, rules)));
    return captain.decide(sight, tick);
  };
};

/** It remembers nothing of one turn in the next. */
class Captain {
  private readonly order: PublicOrder = { action: 'REST', target: undefined };
  private readonly appraisal: Appraisal;
  private bestWorth = 0;

  constructor(
    sight: PublicSight,
    private readonly rules: RpgRules,
  ) {
    this.appraisal = new Appraisal(sight, rules);
  }

  decide(sight: PublicSight, tick: number): PublicOrder {
    const { appraisal, order, rules } = this;
    const { actor, power } = sight;
    const profile = appraisal.read(sight, tick);
    this.bestWorth = -Infinity;
    order.action = 'REST';
    order.target = undefined;
    if (actor.status?.stunTurns) return order;

    if (profile.strikes) {
      if (rules.formation && profile.rank > appraisal.allies.front) this.consider('STRIKE', 0);
      else this.considerBlows('STRIKE', actor.strength * power, appraisal.enemies.front);
    }
    if (profile.shoots) this.considerBlows('SHOOT', actor.strength * power, Infinity);
    if (profile.casts) this.considerSpell(actor, profile, power);
    if (profile.poisons) this.considerPoison(power);
    if (profile.sings) this.consider('SING', profile.isSimple ? 0 : appraisal.ofSong());
    if (profile.customAbilities.length > 0) this.considerCustomAbilities(sight, profile);
    return order;
  }

  private consider(action: Action, worth: number, target?: string): void {
    if (worth <= this.bestWorth) return;
    this.bestWorth = worth;
    this.order.action = action;
    this.order.target = target;
  }

  private considerBlows(action: Action, damage: number, lastRank: number): void {
    const { appraisal } = this;
    const { profiles } = appraisal.enemies;
    for (let place = 0; place < profiles.length; place++) {
      const { health, rank, id } = profiles[place]!;
      if (health > 0 && rank <= lastRank)
        this.consider(action, appraisal.ofDamage(place, damage), id);
    }
  }

  /** The rules, and not the order, say which spell it is. */
  private considerSpell(actor: PublicMember, profile: Profile, power: number): void {
    const { appraisal, rules } = this;
    if (actor.mana < rules.spellManaCost) {
      const gain = actor.intelligence - (profile.strikes || profile.shoots ? actor.strength : 0);
      const casts = (rules.meditationMana * power) / rules.spellManaCost;
      this.consider('SPELL', profile.isSimple ? 0 : this.worthOfCasts(casts, gain));
    } else if (profile.kabooms && appraisal.allies.living === 1) {
      const damage = Math.round(actor.intelligence * rules.kaboomMultiplier) * power;
      this.consider('SPELL', appraisal.ofBlast(damage));
    } else if (profile.raises && appraisal.allies.living < appraisal.allies.profiles.length) {
      this.considerRaise();
    } else {
      this.considerBlows('SPELL', actor.intelligence * power, Infinity);
    }
  }

  private considerRaise(): void {
    const { appraisal, rules } = this;
    appraisal.allies.profiles.forEach(({ health, maxHealth, id }, place) => {
      const restored = Math.ceil((maxHealth * rules.raiseHealthPercent) / 100);
      if (health === 0) this.consider('SPELL', appraisal.ofRaise(place, restored), id);
    });
  }

  private considerPoison(power: number): void {
    const { appraisal } = this;
    appraisal.enemies.profiles.forEach(({ health, id }, place) => {
      if (health > 0) this.consider('POISON', appraisal.ofPoison(place, power), id);
    });
  }

  private considerCustomAbilities(sight: PublicSight, profile: Profile): void {
    const { appraisal, rules } = this;
    const { actor, power } = sight;
    const { patience } = appraisal;
    const actorPlace = rosterIndexOf(profile.id);
    const plainWorth = profile.strikes || profile.shoots ? actor.strength : 0;
    for (const { action, ability: index, targets } of sight.actions) {
      if (index === null) continue;
      const ability = sight.abilities[index]!;
      const use = { ability, actor, actorPlace, power, patience };
      if (targets.length === 0) {
        const takesHealth = ability.effects.some(
          ({ type }) => type === 'DAMAGE' || type === 'DRAIN',
        );
        const worth =
          roughWorthOf(ability, actor, appraisal.allies.foes) * (takesHealth ? 1 : patience);
        const uses = (rules.meditationMana * power) / ability.manaCost;
        this.consider(action, this.worthOfCasts(uses, worth - plainWorth));
        continue;
      }
      const onSelf = worthOnSelf(appraisal, use);
      const worths = targets.map((id) => worthOnTarget(appraisal, use, rosterIndexOf(id)));
      if (ability.target === 'ALL_ALLIES' || ability.target === 'ALL_ENEMIES') {
        this.consider(
          action,
          worths.reduce((sum, worth) => sum + worth, onSelf),
        );
      } else {
        targets.forEach((id, at) => this.consider(action, worths[at]! + onSelf, id));
      }
    }
  }

  /** Of meditating for so many casts, each of which does `gain` more than a plain attack. */
  private worthOfCasts(casts: number, gain: number): number {
    const { appraisal } = this;
    return gain * Math.min(casts, appraisal.turnsToCome(appraisal.allies));
  }
}
