// Prints how often experiments' 95% intervals hold the exact reference values, as JSON.
// Usage: node scripts/interval-coverage.js SEEDS
import { experimentStudy } from '../dist/src/analysis/experiments/experiment-study.js';
import { nothingSaved } from '../dist/src/engine/entry/saved.js';
import { planMatch } from '../dist/src/matches/playing/plan-match.js';
import { runStudy } from '../dist/src/analysis/studies/study.js';

const party = (...classes) => ({ members: classes.map((name) => ({ class: name })) });
const bot = (health, damage, accuracyPercent, rechargeSeconds) => ({
  tactic: 'HOLD',
  chassis: { health },
  weapon: { damage, accuracyPercent, rechargeSeconds },
});
const rules = { startDistance: 1 };

const REFERENCES = [
  [
    0.846155,
    { rpg: { home: party('Fighter', 'Fighter', 'Mage'), away: party('Berserker', 'Mage') } },
  ],
  [
    0.09767,
    {
      rpg: {
        home: party('Necromancer', 'Necromancer', 'Necromancer'),
        away: party('ArchMage', 'ArchMage'),
      },
    },
  ],
  [0.585829, { battleBots: { home: bot(7, 1, 20, 1), away: bot(1, 1, 80, 1), rules } }],
  [0.379393, { battleBots: { home: bot(1, 5, 20, 5), away: bot(1, 1, 20, 1), rules } }],
];
const SIZES = {
  fixed: { trials: 200, precision: null },
  stopping: { trials: 1e6, precision: 0.07 },
};

const seeds = Number(process.argv[2] ?? 2000);
const rows = [];
for (const [exact, input] of REFERENCES) {
  const { game, spec } = await planMatch(input, '', nothingSaved('This script'));
  for (const [size, settings] of Object.entries(SIZES)) {
    let covered = 0;
    let precise = 0;
    for (let seed = 0; seed < seeds; seed++) {
      const experiment = {
        game,
        config: spec.config,
        matchUp: {},
        swapSides: false,
        seed: `coverage ${seed}`,
        ...settings,
      };
      const { homeWinRate, precisionReached } = runStudy(experimentStudy, experiment);
      if (homeWinRate.low <= exact && exact <= homeWinRate.high) covered++;
      if (precisionReached !== false) precise++;
    }
    rows.push({ game, exact, size, coverage: covered / seeds, precise: precise / seeds });
  }
}
console.log(JSON.stringify(rows));
