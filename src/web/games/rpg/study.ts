import type { Schemas } from '../../api/api.js';
import type { GameStudy } from '../game-entry.js';
import { CLASS_STATS, type RpgKit } from './editor-kit.js';
import { RpgScopeFields } from './search-fields.js';

const OVERRIDE_PATH = /^rules\.classOverrides\[(\d+)\]/;

export const rpgStudy: GameStudy<RpgKit> = {
  builds: 'It looks through every team that the gold buys from these classes.',
  scoreTitle: 'Health left',
  hasPrices: true,
  ScopeFields: RpgScopeFields,
  firstScope: { rules: { gold: 1200 } },
  scopeRules: ['gold', 'exactGold', 'formation'],

  sweepTargets({ classes }, kind) {
    // A cost decides who can be recruited, not how a battle goes.
    const stats = kind === 'searches' ? ['cost', ...CLASS_STATS] : CLASS_STATS;
    return classes.flatMap(({ id, name }) =>
      stats.map((stat) => ({
        group: name,
        label: `${name} ${stat}`,
        path: `rules.classOverrides[0].${stat}`,
        rules: { classOverrides: [{ class: id }] },
      })),
    );
  },

  kitUnder(kit, { classOverrides }: Schemas['RpgRulesInput']) {
    const classes = kit.classes.map((one) => {
      const changes = classOverrides?.find(
        (override) => override.class.toLowerCase() === one.id.toLowerCase(),
      );
      return Object.assign({ ...one }, changes);
    });
    return { ...kit, classes };
  },

  sweptTrait(path, { classOverrides }: Schemas['RpgRulesInput']) {
    return classOverrides?.[Number(OVERRIDE_PATH.exec(path)?.[1])]?.class;
  },
};
