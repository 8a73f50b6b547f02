import { pick, type Random } from '../../../../engine/random.js';
import type { RpgEmit } from '../events.js';
import { blow, deed, hurt, percentOfMaxHealth } from '../health.js';
import { idOf, type Activity, type Turn } from '../state.js';

/** Fresh poison replaces the old: its count, its dose and who is credited. */
export function poison(turn: Turn, random: Random, emit?: RpgEmit): Activity {
  const { actor, enemies, rules } = turn;
  const target = turn.target ?? pick(random, enemies.living);
  const dose = percentOfMaxHealth(target, rules.poisonPercent) * turn.power;
  const dosesLeft = rules.poisonActions;
  target.dose = dose;
  target.dosesLeft = dosesLeft;
  target.poisonerIndex = actor.rosterIndex;
  emit?.({ type: 'POISON', ...deed(turn), target: idOf(target), dose, dosesLeft });
  return 'poisoning';
}

/** A poisoned actor takes one dose. */
export function sufferPoison(turn: Turn, emit?: RpgEmit): void {
  const { actor: victim, enemies } = turn;
  const poisoner = enemies.members[victim.poisonerIndex]!;
  victim.dosesLeft--;
  emit?.({
    type: 'POISON_DAMAGE',
    ...blow(poisoner, victim, victim.dose),
    dosesLeft: victim.dosesLeft,
  });
  hurt(turn, poisoner, victim, victim.dose, emit);
}
