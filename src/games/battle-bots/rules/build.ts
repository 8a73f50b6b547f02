import type { Fault } from '../../../engine/input/fault.js';

export interface Chassis {
  health: number;
  radius: number;
}

export interface Weapon {
  damage: number;
  range: number;
  accuracyPercent: number;
  rechargeSeconds: number;
}

export interface BotParts {
  chassis: Chassis;
  weapon: Weapon;
}

export const MAX_POINTS = 6;
export const ACCURACY_STEP = 10;
export const MAX_ACCURACY_PERCENT = 100;
export const MAX_RECHARGE_SECONDS = 9;

/** The default parts cost nothing: points buy what a bot has beyond them. */
export const DEFAULT_CHASSIS: Readonly<Chassis> = { health: 1, radius: 0.5 };
export const DEFAULT_WEAPON: Readonly<Weapon> = {
  damage: 1,
  range: 1,
  accuracyPercent: 20,
  rechargeSeconds: 1,
};

/** Just the numbers of a chassis, with those that are left out taken from `base`. */
export function chassisOf(given: Partial<Chassis> = {}, base = DEFAULT_CHASSIS): Chassis {
  return { health: given.health ?? base.health, radius: given.radius ?? base.radius };
}

/** Just the numbers of a weapon, with those that are left out taken from `base`. */
export function weaponOf(given: Partial<Weapon> = {}, base = DEFAULT_WEAPON): Weapon {
  return {
    damage: given.damage ?? base.damage,
    range: given.range ?? base.range,
    accuracyPercent: given.accuracyPercent ?? base.accuracyPercent,
    rechargeSeconds: given.rechargeSeconds ?? base.rechargeSeconds,
  };
}

export function chassisPoints({ health }: Chassis): number {
  return health - DEFAULT_CHASSIS.health;
}

export function weaponPoints(weapon: Weapon): number {
  return weaponCosts(weapon).reduce((sum, [, points]) => sum + points, 0);
}

export function pointsOf({ chassis, weapon }: BotParts): number {
  return chassisPoints(chassis) + weaponPoints(weapon);
}

/** Such as "7 points: health 4 costs 3, damage 5 costs 4, …". */
export function itemisePoints(build: BotParts): string {
  const { chassis, weapon } = build;
  const costs: Cost[] = [
    [`health ${chassis.health}`, chassisPoints(chassis)],
    ...weaponCosts(weapon),
  ];
  const items = costs.map(([item, points]) =>
    points < 0 ? `${item} gives back ${-points}` : `${item} costs ${points}`,
  );
  return `${pointsOf(build)} points: ${items.join(', ')}`;
}

export function checkPoints(build: BotParts, maxPoints = MAX_POINTS): Fault[] {
  if (pointsOf(build) <= maxPoints) return [];
  const message = `A bot may spend at most ${maxPoints} points. This one spends ${itemisePoints(build)}.`;
  return [{ path: '', message }];
}

type Cost = [item: string, points: number];

function weaponCosts({ damage, range, accuracyPercent, rechargeSeconds }: Weapon): Cost[] {
  const free = DEFAULT_WEAPON;
  return [
    [`damage ${damage}`, damage - free.damage],
    [`range ${range}`, range - free.range],
    [`accuracy ${accuracyPercent}%`, (accuracyPercent - free.accuracyPercent) / ACCURACY_STEP],
    [`recharge ${rechargeSeconds} s`, free.rechargeSeconds - rechargeSeconds],
  ];
}
