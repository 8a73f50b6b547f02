// Prints how often the 600-gold RPG search's 95% intervals hold the exact scores, as JSON.
// Usage: node scripts/search-coverage.js SEEDS TRIALS
import { Z_95 } from '../dist/src/engine/statistics/estimate.js';
import { nothingSaved } from '../dist/src/engine/entry/saved.js';
import { readContest } from '../dist/src/games/registry.js';
import { readQuestion } from '../dist/src/analysis/searches/read-question.js';
import { peek, searchStudy } from '../dist/src/analysis/searches/search-study.js';
import { runStudy } from '../dist/src/analysis/studies/study.js';

const EXACT_SCORES = {
  ArchMage: 1,
  'Fighter ×6': 0.902,
  'Fighter ×4 + Mage': 0.75,
  'Mage ×3': 0.719,
  'Fighter ×4 + Berserker': 0.662,
};

const [seeds = 500, trials = 5000] = process.argv.slice(2).map(Number);
const thisThread = { run: (_module, _name, space) => peek(space) };
const { spec } = await readContest(
  { rpg: { rules: { gold: 600 } } },
  nothingSaved('This script'),
  (contest, input) => readQuestion(contest, input, '', thisThread),
);

const ranked = Array.from(
  { length: seeds },
  (_, seed) => runStudy(searchStudy, { ...spec, seed: `coverage ${seed}`, top: 5, trials }).ranking,
).flat();
const rows = Object.entries(EXACT_SCORES).map(([team, exact]) => {
  const scores = ranked.filter(({ name }) => name === team).map(({ score }) => score);
  const covering = scores.filter(({ low, high }) => low <= exact && exact <= high);
  const mean = (of) => scores.reduce((sum, score) => sum + of(score), 0) / scores.length;
  return {
    team,
    exact,
    found: scores.length / seeds,
    coverage: covering.length / scores.length,
    margin: mean(({ low, high }) => (high - low) / 2),
    neededMargin: Z_95 * Math.sqrt(mean(({ estimate }) => (estimate - exact) ** 2)),
  };
});
console.log(JSON.stringify(rows));
