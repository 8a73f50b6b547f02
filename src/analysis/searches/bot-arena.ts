import { estimateOf, mergeSamples, noSamples } from '../../engine/statistics/estimate.js';
import type { BotLineup } from '../../games/battle-bots/rules/config.js';
import { buildOf } from '../../games/battle-bots/rules/space.js';
import { Budget } from './budget.js';
import { bestFirst, named, tiedWith, traitFindings, type Findings } from './findings.js';
import { everyPair, Meetings } from './meetings.js';
import { mixes } from './mega-bot-mixes.js';
import { spaceOf, type Player, type SearchSpec } from './search-spec.js';
import { emptyTally, traitKey, type Step } from './search-tally.js';

const MEGA_BOT_NAME = 'BattleMegaBot';
/** Values that did well apart can do badly together, so this many mixes try out. */
const TRYOUTS = 8;

/** Every pair's duels, and those of the try-outs and the MegaBot against each bot. */
export function arenaMatches(bots: number, duels: number): number {
  return ((bots - 1) / 2 + TRYOUTS + 1) * bots * duels;
}

/** The given bots fight each other. Then the mix of their best values fights them on fresh seeds. */
export function* arena(given: SearchSpec, duels: number): Step<Findings> {
  const space = spaceOf(given);
  const builds = given.given.map(({ squad }) => buildOf(squad as BotLineup));
  const spec = {
    ...given,
    given: given.given.map((bot, place) => ({
      ...bot,
      name: bot.name ?? space.describe(builds[place]!),
    })),
  };
  const budget = new Budget(spec);
  const meetings = new Meetings(spec, budget);
  const bots = [...builds.keys()];
  yield* meetings.play(everyPair(bots), duels);

  const values = emptyTally();
  const standings = bots.map((bot) => {
    const samples = meetings.samples(bot, bots.toSpliced(bot, 1));
    mergeSamples(values.score, samples);
    for (const trait of space.traitsOf(builds[bot]!))
      mergeSamples((values.traits[traitKey(trait)] ??= noSamples()), samples);
    return { bot, score: estimateOf(samples) };
  });
  const order = standings.sort(bestFirst).map(({ bot }) => bot);
  const scores = standings.map(({ score }) => score);

  const mixed = mixes(
    space,
    builds,
    (trait) => estimateOf(values.traits[traitKey(trait)]!).estimate,
  ).slice(0, TRYOUTS);
  const againstAll = (one: Player): [Player, Player][] => bots.map((bot) => [one, bot]);
  const tryouts = new Meetings(spec, budget);
  yield* tryouts.play(mixed.flatMap(againstAll), duels);
  const winsOf = (one: Player): number => tryouts.samples(one, bots).sum;
  const mix = mixed.reduce((best, next) => (winsOf(next) > winsOf(best) ? next : best));
  yield* meetings.play(againstAll(mix), duels);
  const megaBot = { ...named(spec, mix), name: MEGA_BOT_NAME };

  return {
    spaceSize: bots.length,
    candidates: bots.length,
    exhaustive: true,
    trials: budget.matches,
    ranking: standings.map(({ bot, score }, place) => ({
      rank: place + 1,
      ...named(spec, bot),
      score,
      tiedWith: tiedWith(scores, place),
      beatenBy: meetings.beatenBy(bot, order),
      headToHead: order.map((other) => meetings.score(bot, other)),
      against: [],
      example: meetings.example(bot, order),
    })),
    traits: traitFindings(values),
    megaBot: {
      ...megaBot,
      score: estimateOf(meetings.samples(mix, bots)),
      against: meetings.against(mix, order),
      example: meetings.example(mix, order, megaBot),
    },
  };
}
