import type { AbilityDesign, Condition, Effect, Measure, Target } from './design.js';

const TARGET_WORDS: Record<Target, string> = {
  SELF: 'Itself',
  ALLY: 'One ally',
  ALL_ALLIES: 'All allies',
  DEAD_ALLY: 'One dead ally',
  ENEMY: 'One enemy',
  FRONT_ENEMY: 'One enemy in melee',
  ALL_ENEMIES: 'All enemies',
};

const MEASURE_WORDS: Record<Measure, string> = {
  STRENGTH: 'strength',
  INTELLIGENCE: 'intelligence',
  MAX_HEALTH: 'maximum health',
};

/** Such as "One ally with at most 50% health: heal 300. Costs 20 mana." */
export function describeAbility(ability: AbilityDesign): string {
  const { manaCost, condition, healthPercent, target, effects } = ability;
  const conditions: Record<Condition, string> = {
    ALWAYS: '',
    SELF_HURT: `, while the actor has at most ${healthPercent}% health`,
    TARGET_HURT: ` with at most ${healthPercent}% health`,
    ALLY_DEAD: ', while an ally is dead',
    ALONE: ', while the actor is alone',
    OUTNUMBERED: ', while its team is outnumbered',
  };
  const deeds = effects.map(describeEffect).join(', then ');
  return `${TARGET_WORDS[target]}${conditions[condition]}: ${deeds}. Costs ${manaCost || 'no'} mana.`;
}

function describeEffect({ type, amount, percentOf, stat, turns, onSelf }: Effect): string {
  const words = [
    type.toLowerCase(),
    onSelf && (stat ? 'its own' : 'itself'),
    stat && `${MEASURE_WORDS[stat]} by`,
    type === 'RAISE' ? 'with' : amount && !stat && 'for',
    amount && (percentOf ? `${amount}% of ${MEASURE_WORDS[percentOf]}` : String(amount)),
    type === 'RAISE' && !percentOf && 'health',
    turns && `for ${turns} ${turns === 1 ? 'turn' : 'turns'}`,
  ];
  return words.filter(Boolean).join(' ');
}
