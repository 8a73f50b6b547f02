import type { Build, Market } from '../../../engine/build-space.js';
import { clamp } from '../../../engine/geometry.js';
import type { Budget } from '../budget.js';
import { membersOf, mixOf, plainMixOf } from '../equilibrium/mix.js';
import { ScoreTable } from '../equilibrium/score-table.js';
import { distinct } from '../equilibrium/scout.js';
import { sharpen } from '../equilibrium/sharpen.js';
import { named } from '../findings.js';
import { everyPair, Meetings } from '../meetings.js';
import type { Mix, Step } from '../search-tally.js';
import { playPriceTasks } from './haggle.js';
import { placesIn, standingsOf, sum } from './places.js';
import type { Costs } from './price-range.js';
import type { Leads, Scouted } from './price-tally.js';
import type { PricedFieldView, PricedTeamView } from './prices.shapes.js';
import type { Shop } from './shop.js';

/** Where the effort goes. */
const SHARES = { first: 0.05, sharpening: 0.35, scouting: 0.3, scores: 0.25, without: 0.05 };
const MAX_ROUNDS = 4;
const MIN_ROUNDS = 2;
const SHARPENINGS = 2;
const MAX_CARE = 8;
/** Its pairs are stored. */
const MAX_POOL = 24;

export interface Measurement {
  costs: Costs;
  gold: number;
  /** Under which its examples play. */
  rules: object;
  leads: Leads;
  matches: number;
  /** The matches of a quick appraisal of one budget. */
  unit: number;
}

/** Settles the equilibrium and each class's best team, and then scores them on fresh seeds. */
export function* measure(shop: Shop, budget: Budget, job: Measurement): Step<PricedFieldView> {
  const { costs, gold, rules, matches } = job;
  const spec = { ...shop.spec, rulesInput: rules };
  const market = shop.market(costs, gold)!;
  const { mix, champions, replies } = yield* settle(shop, budget, job);
  const members = membersOf(mix);
  const counter = replies[0]!;
  const teams = distinct([...members, counter, ...champions.filter((build) => build !== null)]);
  const meetings = new Meetings(spec, budget);
  yield* meetings.playMix(teams, mix, (SHARES.scores * matches) / 2 / teams.length);
  // The only team of a market meets itself, which gives it an example.
  if (teams.length === 1) yield* meetings.play([[counter, counter]], 1);

  const rests = champions.map((build, ware) => build && market.without(build, ware));
  const played = distinct(rests.filter((build) => build !== null));
  const trimmed = new Meetings(spec, budget);
  yield* trimmed.playMix(played, mix, (SHARES.without * matches) / 2 / played.length);

  const viewOf = (build: Build): PricedTeamView => {
    const { id: _id, ...listed } = named(spec, build);
    return {
      ...listed,
      score: meetings.scoreAgainstMix(build, mix),
      example: meetings.example(build, teams),
    };
  };
  const classes = shop.wares.map(({ key, name }, ware) => {
    const [build, rest] = [champions[ware], rests[ware]];
    return {
      class: key,
      name,
      cost: costs[ware]!,
      team: build ? viewOf(build) : null,
      members: build ? market.countsOf(build)[ware]! : 0,
      teamSize: build ? sum(market.countsOf(build)) : 0,
      scoreWithout: rest ? trimmed.scoreAgainstMix(rest, mix) : null,
      mixShare: shareOfMembers(market, mix, ware),
    };
  });
  const standings = standingsOf(
    classes.map(
      ({ team, scoreWithout }, ware) =>
        team && {
          counts: market.countsOf(champions[ware]!),
          score: team.score.estimate,
          scoreWithout: scoreWithout?.estimate ?? 0,
        },
    ),
    members.map((build) => market.countsOf(build)),
  );
  return {
    game: spec.game,
    rules,
    equilibriumSearch: {
      goal: 'EQUILIBRIUM',
      game: { [spec.game]: { ...shop.plan.question, rules } },
    },
    spaceSize: market.size,
    places: placesIn(standings),
    mix: mix.map(({ build, share }) => ({ ...viewOf(build), share })),
    counter: viewOf(counter),
    classes: classes.map((one, ware) => ({ ...one, standing: standings[ware]! })),
  };
}

/** Goes on from an appraisal's teams: each round solves the pool, and adds the best replies to it. */
function* settle(shop: Shop, budget: Budget, job: Measurement): Step<Scouted & { mix: Mix }> {
  const { costs, gold, leads, matches, unit } = job;
  const affordable = (SHARES.scouting * matches) / unit;
  const rounds = clamp(Math.floor(affordable / 2), MIN_ROUNDS, MAX_ROUNDS);
  const care = clamp(Math.floor(affordable / rounds), 1, MAX_CARE);
  const seeds = matches / 2 / rounds;
  const table = new ScoreTable(budget);
  let pool = distinct([...leads.mix, ...leads.champions]).slice(0, MAX_POOL);
  let known = leads.champions;
  for (let round = 1; ; round++) {
    const unmet = everyPair(pool).filter((builds) => table.seeds(...builds) === 0);
    const seedsEach = Math.ceil((SHARES.first * seeds) / unmet.length);
    yield* table.play(unmet.map((builds) => ({ builds, seeds: seedsEach })));
    for (let step = 0; step < SHARPENINGS; step++)
      yield* sharpen(table, pool, mixOf(table, pool), (SHARES.sharpening * seeds) / SHARPENINGS);
    const mix = plainMixOf(table, pool);
    const [tally] = yield* playPriceTasks(shop, budget, [
      {
        kind: 'scouting',
        seed: budget.freshSeed(),
        costs,
        budget: gold,
        mix,
        leads: [...pool, ...known],
        care,
      },
    ]);
    const scouted = tally!.scouted!;
    if (round === rounds) return { mix, ...scouted };

    known = scouted.champions.filter((build) => build !== null);
    const scoreOf = (build: Build): number => table.against(build, mix).score;
    const standing = pool.toSorted((a, b) => scoreOf(b) - scoreOf(a)).slice(0, MAX_POOL / 2);
    pool = distinct([...membersOf(mix), ...scouted.replies, ...standing, ...known]).slice(
      0,
      MAX_POOL,
    );
  }
}

function shareOfMembers(market: Market, mix: Mix, ware: number): number {
  const shares = mix.map(({ build, share }) => {
    const counts = market.countsOf(build);
    return (share * counts[ware]!) / sum(counts);
  });
  return Math.min(1, sum(shares));
}
