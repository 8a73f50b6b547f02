import { clamp } from '../../../engine/geometry.js';
import type { Attributes } from './config.js';
import { DEFAULT_ATTRIBUTE, TICK_SECONDS } from './constants.js';
import type { TurboTagRules } from './rules.js';

type Agile = Pick<Attributes, 'agility'>;

/** 1 for the usual attribute, and `perPoint` more or less for each point above or below it. */
function factor(attribute: number, perPoint: number): number {
  return 1 + (attribute - DEFAULT_ATTRIBUTE) * perPoint;
}

/** Its top speed, in metres a tick. */
export function strideOf({ speed }: Attributes, rules: TurboTagRules): number {
  return rules.runSpeed * TICK_SECONDS * factor(speed, 0.05);
}

/** The speed of its hardest throw, in metres a tick. */
export function throwSpeedOf({ throwing }: Attributes, rules: TurboTagRules): number {
  return rules.throwSpeed * TICK_SECONDS * factor(throwing, 0.07);
}

/** The most by which its throw strays sideways, in metres for each metre flown. */
export function scatterOf({ throwing }: Attributes): number {
  return 0.3 * factor(throwing, -0.12);
}

/** The odds at equal agility, multiplied by how much nimbler the tagger is than the target. */
export function tagChance(tagger: Agile, target: Agile, rules: TurboTagRules): number {
  const hits = rules.tagPercent * factor(tagger.agility, 0.12);
  const misses = (100 - rules.tagPercent) * factor(target.agility, 0.12);
  return hits / (hits + misses);
}

/** The chance to stop a shot that comes within reach, at metres a tick. Defenders expect shots. */
export function saveChance({ agility }: Agile, ballSpeed: number): number {
  return clamp(1 - (0.0095 * ballSpeed * ballSpeed) / factor(agility, 0.06), 0.2, 0.98);
}

/** The chance to take an opponent's pass that comes within reach, at metres a tick. */
export function interceptChance({ agility }: Agile, ballSpeed: number): number {
  return clamp((2.2 * factor(agility, 0.05)) / ballSpeed, 0, 0.9);
}
