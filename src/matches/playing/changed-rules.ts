import { isSameJson } from '../../engine/input/json.js';
import { findGame } from '../../games/registry.js';
import type { MatchPlan } from './plan-match.js';

/** The config has the rules of play. Only the input had those of recruiting, such as gold. */
export function changedRules(game: string, spec: MatchPlan): Record<string, unknown> {
  const rules: Record<string, unknown> = { ...(spec.config.rules as object), ...spec.givenRules };
  const changed = Object.entries(findGame(game)?.fields.rules ?? {}).filter(
    ([name, field]) =>
      name in rules && !isSameJson(rules[name], field.default ?? (field.list ? [] : null)),
  );
  return Object.fromEntries(changed.map(([name]) => [name, rules[name]]));
}
