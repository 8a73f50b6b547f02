import { IntField } from '../platform/shapes/fields.js';
import type { SearchSupport } from './game-api.js';

interface Sizes {
  usual: number;
  max: number;
}

/** The search of a game whose builds are mixes of roles. Its scope is the size, with the rules. */
export function teamSizeSearch(
  defaultTrials: number,
  { usual, max }: Sizes,
): SearchSupport<{ size?: number }, object, { players: unknown[] }> {
  const description = `The players in a team. Left out, as many as the first opponent has, or ${usual}.`;
  return {
    defaultTrials,
    fields: { size: IntField(description, { optional: true, min: 1, max }) },
    faultPath: 'size',
    scope: ({ size }, rules, [opponent]) => ({
      ...rules,
      size: size ?? Math.max(1, opponent?.players.length ?? usual),
    }),
  };
}
