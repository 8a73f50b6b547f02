import type { Schemas } from '../../api/api.js';
import type { GameStudy } from '../game-study.js';
import { builtInClasses, RpgScopeFields } from './search-fields.js';

const STATS = ['health', 'strength', 'mana', 'intelligence'];
const OVERRIDE_PATH = /^rules\.classOverrides\[(\d+)\]/;

export const rpgStudy: GameStudy = {
  builds: 'It looks through every team that the gold buys from these classes.',
  ScopeFields: RpgScopeFields,
  firstScope: { rules: { gold: 1200 } },
  scopeRules: ['gold', 'exactGold', 'formation'],

  sweepTargets(catalogue, kind) {
    // A cost decides who can be recruited, not how a battle goes.
    const stats = kind === 'searches' ? ['cost', ...STATS] : STATS;
    return builtInClasses(catalogue).flatMap(({ key, name }) =>
      stats.map((stat) => ({
        group: name,
        label: `${name} ${stat}`,
        path: `rules.classOverrides[0].${stat}`,
        rules: { classOverrides: [{ class: key }] },
      })),
    );
  },

  sweptTrait(path, { classOverrides }: Schemas['RpgRulesInput']) {
    return classOverrides?.[Number(OVERRIDE_PATH.exec(path)?.[1])]?.class;
  },
};
