import type { Blow, Deed, RpgEmit } from './events.js';
import type { RpgRules } from './rules.js';
import { idOf, type Character, type Party, type Turn } from './state.js';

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
  target.health -= damage;
  target.damageTaken += damage;
  source.damageDealt += damage;
  if (target.health <= target.criticalHealth) sufferCriticalBlow(turn, source, target, emit);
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
  const health = Math.max(0, target.health - damage);
  return { actor: idOf(source), target: idOf(target), damage, health };
}
