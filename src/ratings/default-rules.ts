import { isSameJson } from '../engine/log/same-json.js';
import type { Contest } from '../entrants/enter-side.js';

/** Whether the rules are the game's own, be they left out or spelt out. */
export async function hasDefaultRules({ game, terms, lookup }: Contest): Promise<boolean> {
  const { recruiter } = game;
  return recruiter.isDefault?.(terms) ?? isSameJson(terms, await recruiter.terms({}, lookup));
}
