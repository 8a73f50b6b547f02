import { pick, type Random } from '../../../engine/random.js';
import {
  ACCURACY_STEP,
  chassisOf,
  DEFAULT_CHASSIS,
  DEFAULT_WEAPON,
  MAX_ACCURACY_PERCENT,
  MAX_POINTS,
  MAX_RECHARGE_SECONDS,
  weaponPoints,
  type BotParts,
  type Weapon,
} from './build.js';

const ACCURACIES = series(DEFAULT_WEAPON.accuracyPercent, MAX_ACCURACY_PERCENT, ACCURACY_STEP);
const RECHARGE_TIMES = series(DEFAULT_WEAPON.rechargeSeconds, MAX_RECHARGE_SECONDS);

/** Every build within the budget, at the default radius, always in the same order. */
export function legalBuilds(maxPoints = MAX_POINTS): BotParts[] {
  return legalWeapons(maxPoints).flatMap((weapon) =>
    series(DEFAULT_CHASSIS.health, mostHealthWith(weapon, maxPoints)).map((health) => ({
      chassis: chassisOf({ health }),
      weapon,
    })),
  );
}

/** One of the builds that spend the whole budget, each as likely as the next. */
export function drawBuild(maxPoints: number, random: Random): BotParts {
  const weapon = { ...pick(random, legalWeapons(maxPoints)) };
  return { chassis: chassisOf({ health: mostHealthWith(weapon, maxPoints) }), weapon };
}

function mostHealthWith(weapon: Weapon, maxPoints: number): number {
  return DEFAULT_CHASSIS.health + maxPoints - weaponPoints(weapon);
}

function legalWeapons(maxPoints: number): Weapon[] {
  const weapons: Weapon[] = [];
  for (const rechargeSeconds of RECHARGE_TIMES) {
    for (const accuracyPercent of ACCURACIES) {
      const plain = { ...DEFAULT_WEAPON, accuracyPercent, rechargeSeconds };
      const spare = maxPoints - weaponPoints(plain);
      for (const onDamage of series(0, spare)) {
        for (const onRange of series(0, spare - onDamage)) {
          weapons.push({ ...plain, damage: plain.damage + onDamage, range: plain.range + onRange });
        }
      }
    }
  }
  return weapons;
}

function series(first: number, last: number, stride = 1): number[] {
  const values: number[] = [];
  for (let value = first; value <= last; value += stride) values.push(value);
  return values;
}
