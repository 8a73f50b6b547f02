// Plays silent battles between equal random teams, and prints VETERAN's scores. Build first.
// Usage: node scripts/rpg-odds.js TEAMS
import { SeededRandom } from '../dist/src/engine/random.js';
import { playSilently } from '../dist/src/engine/runner.js';
import { rpg } from '../dist/src/games/rpg/game.js';
import { BASE_CLASSES, BUILT_IN_CLASSES } from '../dist/src/games/rpg/rules/classes.js';
import { defaultRow, drawRandomTeam } from '../dist/src/games/rpg/rules/random-team.js';
import { DEFAULT_RPG_RULES } from '../dist/src/games/rpg/rules/rules.js';

const teams = Number(process.argv[2]);

/** VETERAN's score against CLASSIC when it acts first and when second. A draw is half a win. */
function scores(pool, gold, formation = false) {
  const rules = { ...DEFAULT_RPG_RULES, formation };
  const random = new SeededRandom(`odds/${pool.length}/${gold}`);
  const points = { HOME: 0, AWAY: 0 };
  for (let team = 0; team < teams; team++) {
    const drawn = drawRandomTeam(pool, gold, true, random);
    const classic = { members: drawn.map((one) => ({ class: one, row: defaultRow(one) })) };
    for (const side of ['HOME', 'AWAY']) {
      const veteran = { [side.toLowerCase()]: { ...classic, playbook: 'VETERAN' } };
      const config = { home: classic, away: classic, rules, ...veteran };
      const { winner } = playSilently(rpg, config, random).outcome;
      points[side] += winner === null ? 0.5 : Number(winner === side);
    }
  }
  const [first, second] = [points.HOME / teams, points.AWAY / teams];
  return { first, second, both: (first + second) / 2 };
}

const byGold = (pool, formation) =>
  Object.fromEntries([200, 600, 1200].map((gold) => [gold, scores(pool, gold, formation)]));

console.log(
  JSON.stringify({
    base: byGold(BASE_CLASSES),
    nine: byGold(BUILT_IN_CLASSES),
    nineInFormation: byGold(BUILT_IN_CLASSES, true),
  }),
);
