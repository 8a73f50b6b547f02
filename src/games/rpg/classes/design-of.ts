import type { ClassDesign } from '../rules/index.js';

export function designOf(source: ClassDesign): ClassDesign {
  const { cost, health, strength, mana, intelligence, abilities } = source;
  return { cost, health, strength, mana, intelligence, abilities };
}
