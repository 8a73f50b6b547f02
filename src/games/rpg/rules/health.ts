import type { Blow, Deed, RpgEmit } from './events.js';
import type { RpgRules } from './rules.js';
import { idOf, type Character, type Party, type Turn } from './state.js';
import { clearStatus, NO_STATUS } from './status.js';

/** Rounded up, so that a share of even the least health is never nothing. */
export function percentOfMaxHealth(character: Character, percent: number): number {
  return Math.ceil((character.design.health * percent) / 100);
}

export function hurt(
  turn: Turn,
  source: Character,
  target: Character,
  damage: number,
  emit?: RpgEmit,
): void {
  const loss = target.shield === 0 ? damage : pierceShield(target, damage, emit);
  target.health -= loss;
  target.damageTaken += loss;
  source.damageDealt += loss;
  if (target.health <= target.criticalHealth) sufferCriticalBlow(turn, source, target, emit);
}

/** Gives the damage that gets through. */
function pierceShield(target: Character, damage: number, emit?: RpgEmit): number {
  const absorbed = Math.min(damage, target.shield);
  if (absorbed === 0) return 0;
  target.shield -= absorbed;
  target.status.damageAbsorbed += absorbed;
  emit?.({ type: 'SHIELD_HIT', target: idOf(target), absorbed, shield: target.shield });
  return damage - absorbed;
}

function sufferCriticalBlow(
  turn: Turn,
  source: Character,
  target: Character,
  emit?: RpgEmit,
): void {
  if (target.health <= 0) {
    // Damage beyond a death does not count.
    target.damageTaken += target.health;
    source.damageDealt += target.health;
    target.health = 0;
    source.kills++;
    die(target, target === turn.actor ? turn.allies : turn.enemies, emit);
  }
  reactToHealth(target, turn.rules, emit);
}

export function revive(turn: Turn, ally: Character, health: number, emit?: RpgEmit): void {
  const { living } = turn.allies;
  let place = living.length;
  for (; place > 0 && living[place - 1]!.rosterIndex > ally.rosterIndex; place--) {
    living[place] = living[place - 1]!;
  }
  living[place] = ally;
  ally.health = health;
  reactToHealth(ally, turn.rules, emit);
}

function die(character: Character, { living }: Party, emit?: RpgEmit): void {
  // By hand, because `indexOf` and `splice` are slow to call, and the second allocates.
  let place = 0;
  while (living[place] !== character) place++;
  for (; place + 1 < living.length; place++) living[place] = living[place + 1]!;
  living.pop();
  character.dosesLeft = 0;
  if (character.status !== NO_STATUS) clearStatus(character);
  character.deaths++;
  emit?.({ type: 'DEATH', target: idOf(character) });
}

export function reactToHealth(character: Character, rules: RpgRules, emit?: RpgEmit): void {
  // By index, as an iterator is measurably slower.
  const reactions = character.kit.healthReactions;
  let critical = 0;
  for (let place = 0; place < reactions.length; place++) {
    critical = Math.max(critical, reactions[place]!(character, rules, emit));
  }
  character.criticalHealth = critical;
}

export function deed(turn: Turn): Deed {
  return { actor: idOf(turn.actor), inspired: turn.power > 1 };
}

/** A blow that is about to land: it is reported first, so that a death follows its cause. */
export function blow(source: Character, target: Character, damage: number): Blow {
  const health = Math.max(0, target.health - Math.max(0, damage - target.shield));
  return { actor: idOf(source), target: idOf(target), damage, health };
}
