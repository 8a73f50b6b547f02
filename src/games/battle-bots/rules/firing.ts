import type { Emit } from '../../../engine/game.js';
import { TOLERANCE } from '../../../engine/geometry.js';
import { chance, type Random } from '../../../engine/random.js';
import type { BattleBotsEvent } from './events.js';
import { dot, isDestroyed, type Combatant, type Duel, type Order } from './state.js';

export function recharge({ self }: Combatant): void {
  if (self.ticksToCharge > 0) self.ticksToCharge--;
}

/** A coin orders two shots of one tick, and a bot that the first destroys does not fire. */
export function exchangeFire(
  duel: Duel,
  homeOrder: Order,
  awayOrder: Order,
  random: Random,
  emit?: Emit<BattleBotsEvent>,
): void {
  const { home, away } = duel;
  const homeFires = homeOrder.fire && canFire(home);
  const awayFires = awayOrder.fire && canFire(away);
  if (homeFires && awayFires) {
    const isHomeFirst = random.below(2) === 0;
    fire(duel, isHomeFirst ? home : away, random, emit);
    if (!duel.outcome) fire(duel, isHomeFirst ? away : home, random, emit);
  } else if (homeFires || awayFires) {
    fire(duel, homeFires ? home : away, random, emit);
  }
}

function canFire({ self, gap, bearing, physics }: Combatant): boolean {
  return (
    self.ticksToCharge === 0 &&
    gap <= self.weapon.range + TOLERANCE &&
    dot(self.facing, bearing) >= physics.aim.x - TOLERANCE
  );
}

function fire(
  duel: Duel,
  { self, enemy }: Combatant,
  random: Random,
  emit?: Emit<BattleBotsEvent>,
): void {
  const hit = chance(random, self.weapon.accuracyPercent / 100);
  const damage = hit ? self.weapon.damage : 0;
  self.ticksToCharge = self.rechargeTicks;
  self.shots++;
  if (hit) self.hits++;
  enemy.health -= damage;
  emit?.({ type: 'SHOT', shooter: self.id, target: enemy.id, hit, damage, health: enemy.health });
  if (!isDestroyed(enemy)) return;
  duel.outcome = { winner: self.side, reason: 'DESTROYED' };
  emit?.({ type: 'DESTROYED', target: enemy.id });
}
