import type { Fault } from '../../../../engine/input/fault.js';
import { pick, type Random } from '../../../../engine/random.js';
import type { ClassStats } from '../classes.js';
import type { RpgEmit } from '../events.js';
import { blow, deed, hurt, percentOfMaxHealth, revive } from '../health.js';
import type { RpgRules } from '../rules.js';
import { idOf, type Activity, type Sight, type Turn } from '../state.js';
import { countDead, deadAllies, pickDead } from '../targets.js';
import type { SpecialSpell, Targets } from './ability.js';

export function castOrMeditate(turn: Turn, random: Random, emit?: RpgEmit): Activity {
  const { actor, rules } = turn;
  if (actor.mana < rules.spellManaCost) return meditate(turn, emit);
  actor.mana -= rules.spellManaCost;
  const special = specialSpellOf(turn);
  return special ? special.cast(turn, random, emit) : castPlainSpell(turn, random, emit);
}

export const spellTargets: Targets = (turn) => {
  if (turn.actor.mana < turn.rules.spellManaCost) return [];
  const special = specialSpellOf(turn);
  return special ? (special.targets?.(turn) ?? []) : turn.enemies.living;
};

function specialSpellOf(turn: Sight): SpecialSpell | null {
  const { specialSpells } = turn.actor.kit;
  for (let place = 0; place < specialSpells.length; place++) {
    const spell = specialSpells[place]!;
    if (spell.applies(turn)) return spell;
  }
  return null;
}

export function meditate(turn: Turn, emit?: RpgEmit): Activity {
  const { actor, rules } = turn;
  const manaGained = Math.min(rules.meditationMana * turn.power, actor.design.mana - actor.mana);
  actor.mana += manaGained;
  emit?.({ type: 'MEDITATION', ...deed(turn), manaGained, mana: actor.mana });
  return 'meditating';
}

function castPlainSpell(turn: Turn, random: Random, emit?: RpgEmit): Activity {
  const { actor, enemies } = turn;
  const target = turn.target ?? pick(random, enemies.living);
  const damage = actor.intelligence * turn.power;
  emit?.({ type: 'SPELL', ...deed(turn), ...blow(actor, target, damage), mana: actor.mana });
  hurt(turn, actor, target, damage, emit);
  return 'casting';
}

export const kaboom: SpecialSpell = {
  applies: ({ allies }) => allies.living.length === 1,
  cast(turn, _random, emit) {
    const { actor, enemies, rules } = turn;
    const damage = Math.round(actor.intelligence * rules.kaboomMultiplier) * turn.power;
    emit?.({ type: 'KABOOM', ...deed(turn), mana: actor.mana });
    // Over all members, because the list of the living shrinks on the way.
    for (const target of enemies.members) {
      if (target.health === 0) continue;
      emit?.({ type: 'KABOOM_HIT', ...blow(actor, target, damage) });
      hurt(turn, actor, target, damage, emit);
    }
    return 'casting';
  },
};

export const raiseDead: SpecialSpell = {
  applies: ({ allies }) => countDead(allies) > 0,
  targets: deadAllies,
  cast(turn, random, emit) {
    const { actor, allies, rules } = turn;
    for (let left = Math.min(turn.power, countDead(allies)); left > 0; left--) {
      const target = turn.target?.health === 0 ? turn.target : pickDead(random, allies);
      const health = percentOfMaxHealth(target, rules.raiseHealthPercent);
      emit?.({ type: 'RAISE', ...deed(turn), target: idOf(target), health, mana: actor.mana });
      revive(turn, target, health, emit);
    }
    return 'raising';
  },
};

export function checkCaster({ mana, intelligence }: ClassStats, rules: RpgRules): Fault[] {
  const faults: Fault[] = [];
  if (mana < rules.spellManaCost) {
    faults.push({
      path: 'mana',
      message:
        `A spell costs ${rules.spellManaCost} mana, so a caster with at most ${mana} could ` +
        `never cast one. Give the class at least ${rules.spellManaCost} mana.`,
    });
  }
  if (intelligence === 0) {
    faults.push({
      path: 'intelligence',
      message:
        'A spell with intelligence 0 does no damage. Give the class at least 1 intelligence.',
    });
  }
  return faults;
}
