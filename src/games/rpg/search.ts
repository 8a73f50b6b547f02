import type { SearchSupport } from '../../engine/build-space.js';
import { integer } from '../../engine/input/fields.js';
import { InvalidInput, refuseIfAny } from '../../engine/input/invalid-input.js';
import { SeededRandom } from '../../engine/random.js';
import { pricing } from './pricing.js';
import { recruiter } from './recruiter.js';
import type { RpgLineup } from './rules/config.js';
import { heedsRows } from './rules/custom/design.js';
import { DEFAULT_GOLD, teamCost } from './rules/gold.js';
import { space, type TeamScope } from './rules/space.js';
import { reasonsToBar, type RpgTerms } from './terms.js';

/** Bounds the table that counts the teams. */
const MAX_SEARCH_GOLD = 10_000;

export const search: SearchSupport<TeamScope, { maxUnspentGold?: number }, RpgTerms, RpgLineup> = {
  defaultTrials: 1_000_000,
  fields: {
    maxUnspentGold: integer(
      'With `rules.exactGold: false`, teams that could afford another member count too, if they leave at most this much.',
      { optional: true, min: 0, max: MAX_SEARCH_GOLD },
    ),
  },

  scope({ maxUnspentGold }, terms, opponents) {
    const { pool, exactGold, rules } = terms;
    const costs = opponents.map(({ members }) => teamCost(members));
    const gold = terms.gold ?? (costs.length > 0 ? Math.max(...costs) : DEFAULT_GOLD);
    if (gold > MAX_SEARCH_GOLD) {
      throw InvalidInput.at(
        'rules.gold',
        `A search can spend at most ${MAX_SEARCH_GOLD} gold, and this one has ${gold}.`,
      );
    }
    if (exactGold && maxUnspentGold !== undefined) {
      throw InvalidInput.at('maxUnspentGold', 'Needs rules.exactGold to be false.');
    }
    refuseIfAny(
      pool
        .flatMap((one) => reasonsToBar(one, terms))
        .map((message) => ({ path: 'rules.classes', message })),
    );
    // Drawing a team refuses gold that buys none.
    recruiter.draw({ ...terms, gold }, null, new SeededRandom('any'));

    const classes = [
      ...pool,
      ...opponents.flatMap(({ members }) => members.map((one) => one.class)),
    ];
    // Only melee heeds rows.
    const hasRows = rules.formation && classes.some(heedsRows);
    return { pool, gold, exactGold, maxUnspentGold: maxUnspentGold ?? 0, hasRows };
  },

  space,
  pricing,
};
