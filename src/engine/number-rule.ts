/** A number that a designer may vary: one bounded field of a game's `rules`. */
export interface NumberRule {
  description: string;
  default: number;
  min: number;
  max: number;
  whole: boolean;
}

export function defaultsOf<Name extends string>(
  rules: Record<Name, NumberRule>,
): Record<Name, number> {
  const defaults = Object.entries<NumberRule>(rules).map(([name, rule]) => [name, rule.default]);
  return Object.fromEntries(defaults) as Record<Name, number>;
}
