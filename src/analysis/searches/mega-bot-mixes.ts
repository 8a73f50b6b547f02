import type { Build, BuildSpace, Trait } from '../../engine/build-space.js';
import { pointsOf } from '../../games/battle-bots/rules/build.js';
import type { BotLineup } from '../../games/battle-bots/rules/config.js';
import { PARAMETERS } from '../../games/battle-bots/rules/space.js';

const TACTIC = PARAMETERS.indexOf('tactic');
const RADIUS = PARAMETERS.indexOf('radius');

/**
 * The legal bots that are made of the parents' values, from the highest total worth down.
 * Tactic and radius are free, so every mix has the best of each. Only the mixes that spend the most
 * count: a cheap value did well because of what its bot bought instead.
 */
export function mixes(
  space: BuildSpace,
  parents: readonly Build[],
  worthOf: (trait: Trait) => number,
): Build[] {
  const bestAt = (place: number): number => {
    const worth = (bot: Build): number => worthOf(space.traitsOf(bot)[place]!);
    return parents.reduce((best, next) => (worth(next) > worth(best) ? next : best))[place]!;
  };
  const [tactic, radius] = [bestAt(TACTIC), bestAt(RADIUS)];
  const isInherited = (value: number, place: number): boolean =>
    place === RADIUS || parents.some((parent) => parent[place] === value);
  const legal = space
    .list()
    .filter((bot) => bot[TACTIC] === tactic && bot.every(isInherited))
    .map((bot) => bot.with(RADIUS, radius))
    .map((bot) => ({
      bot,
      worth: space.traitsOf(bot).reduce((sum, trait) => sum + worthOf(trait), 0),
      points: pointsOf(space.lineupOf(bot) as BotLineup),
    }));
  const mostPoints = legal.reduce((most, { points }) => Math.max(most, points), -Infinity);
  return legal
    .filter(({ points }) => points === mostPoints)
    .sort((a, b) => b.worth - a.worth)
    .map(({ bot }) => bot);
}
