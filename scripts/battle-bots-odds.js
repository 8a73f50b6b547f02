// Plays silent duels between random bots, and prints VETERAN's scores. Build first.
// Usage: node scripts/battle-bots-odds.js BOTS
import { pick, SeededRandom } from '../dist/src/engine/random.js';
import { playSilently } from '../dist/src/engine/runner.js';
import { battleBots } from '../dist/src/games/battle-bots/game.js';
import { legalBuilds } from '../dist/src/games/battle-bots/rules/build-space.js';
import { pointsOf } from '../dist/src/games/battle-bots/rules/build.js';
import { DEFAULT_BOT_RULES as rules } from '../dist/src/games/battle-bots/rules/rules.js';
import { TACTIC_NAMES } from '../dist/src/games/battle-bots/rules/tactics.js';

/** For each bot and tactic: the duels that pick its best tactic, and as many again that count. */
const DUELS = 10;

const draws = new SeededRandom('odds/bots');
/** As a random side is drawn, whose list of weapons is too slow to make for each duel. */
const builds = legalBuilds().filter((build) => pointsOf(build) === rules.maxPoints);
const drawBot = () => ({ tactic: pick(draws, ['CHARGE', 'KITE']), ...pick(draws, builds) });
const bots = Array.from({ length: Number(process.argv[2]) }, drawBot);
const veteran = (bot) => ({ ...bot, playbook: 'VETERAN' });
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The share of its duels that `rival` loses to those of `field`, on each side by turns. */
function lossesOf(rival, field, seed) {
  const losses = field.map((bot, index) => {
    const isHome = index % 2 === 0;
    const config = isHome ? { home: rival, away: bot, rules } : { home: bot, away: rival, rules };
    const { outcome } = playSilently(battleBots, config, new SeededRandom(`${seed}/${index}`));
    return Number((outcome.winner === 'HOME') !== isHome);
  });
  return mean(losses);
}

/** VETERAN's scores against each bot under CLASSIC, where `choose` gives the bot that it plays. */
function scores(choose) {
  const rows = bots.map((bot, index) => {
    const byTactic = (stage) => {
      const field = Array.from({ length: DUELS }, () => veteran(choose(bot)));
      const seed = `odds/${stage}/${index}`;
      return TACTIC_NAMES.map((tactic) => lossesOf({ ...bot, tactic }, field, seed));
    };
    const [trial, counted] = [byTactic('trial'), byTactic('counted')];
    return [...counted, counted[trial.indexOf(Math.min(...trial))]];
  });
  const names = [...TACTIC_NAMES, 'best'];
  return Object.fromEntries(names.map((name, at) => [name, mean(rows.map((row) => row[at]))]));
}

const mirrors = bots.flatMap((bot, index) =>
  Array.from({ length: DUELS }, (_, duel) => {
    const config = { home: veteran(bot), away: veteran(bot), rules };
    return playSilently(battleBots, config, new SeededRandom(`odds/mirror/${index}/${duel}`));
  }),
);

console.log(
  JSON.stringify({
    otherBot: scores(drawBot),
    sameBot: scores((bot) => bot),
    homeShare: mean(mirrors.map(({ outcome }) => Number(outcome.winner === 'HOME'))),
    mirrorsDestroyed: mean(mirrors.map(({ outcome }) => Number(outcome.reason === 'DESTROYED'))),
  }),
);
