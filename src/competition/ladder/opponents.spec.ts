import { rankCorrelation } from '../../../test/support/rank-correlation.js';
import { chance, SeededRandom } from '../../engine/random.js';
import { fitRatings, type PairCount } from '../ratings/bradley-terry.js';
import {
  chooseOpponents,
  FIRST_GUESS,
  guessAfter,
  MAX_MEETINGS,
  NEIGHBOURS,
  OPPONENTS_PER_PHASE,
  PLACEMENT_OPPONENTS,
  type Candidate,
} from './opponents.js';

interface Player extends Candidate {
  strength: number;
  met: Set<string>;
}

type Chooser = (player: Player, open: Player[], random: SeededRandom) => Promise<string[]>;

const telling: Chooser = (player, open, random) => {
  const sorted = open.sort((a, b) => a.rating - b.rating);
  const neighboursOf = (rating: number, chosen: readonly string[]) => {
    const left = sorted.filter(({ id }) => !chosen.includes(id));
    const below = left.filter((one) => one.rating < rating).length;
    return Promise.resolve(left.slice(Math.max(0, below - NEIGHBOURS), below + NEIGHBOURS));
  };
  return chooseOpponents(player, OPPONENTS_PER_PHASE, neighboursOf, random);
};

const blind: Chooser = (_player, open, random) =>
  Promise.resolve(
    Array.from(
      { length: Math.min(OPPONENTS_PER_PHASE, open.length) },
      () => open.splice(random.below(open.length), 1)[0]!.id,
    ),
  );

/** 1,000 players, spread evenly over 2,000 points, enter one by one and play each opponent twice. */
async function playLeague(choose: Chooser) {
  const random = new SeededRandom('ladder');
  const players: Player[] = [];
  const pairs: PairCount[] = [];
  const meet = (first: Player, second: Player): void => {
    const odds = 1 / (1 + 10 ** ((second.strength - first.strength) / 400));
    const results = [Number(chance(random, odds)), Number(chance(random, odds))];
    for (const points of results) {
      const guesses = [guessAfter(first, second, points), guessAfter(second, first, 1 - points)];
      Object.assign(first, guesses[0]);
      Object.assign(second, guesses[1]);
    }
    first.met.add(second.id);
    second.met.add(first.id);
    const firstWins = results[0]! + results[1]!;
    pairs.push({
      ...{ firstId: first.id, secondId: second.id, firstWins, secondWins: 2 - firstWins, draws: 0 },
      ...{ firstHosted: 0, firstHomeHalves: 0, secondHosted: 0, secondHomeHalves: 0 },
    });
  };
  while (players.length < 1000) {
    const strength = 2000 * random.fraction();
    const player: Player = { ...FIRST_GUESS, id: String(players.length), strength, met: new Set() };
    for (let phase = 0; phase < PLACEMENT_OPPONENTS / OPPONENTS_PER_PHASE; phase++) {
      const open = players.filter(({ met }) => met.size < MAX_MEETINGS && !met.has(player.id));
      for (const id of await choose(player, open, random)) meet(player, players[Number(id)]!);
    }
    players.push(player);
  }
  const rated = fitRatings(pairs, true);
  const correlation = rankCorrelation(
    rated.map(({ rating }) => rating),
    rated.map(({ id }) => players[Number(id)]!.strength),
  );
  return { players, pairs, correlation };
}

describe('among 1,000 entries', () => {
  let league: Awaited<ReturnType<typeof playLeague>>;

  beforeAll(async () => {
    league = await playLeague(telling);
  }, 60_000);

  it('gives the last as many different opponents as the hundredth', () => {
    for (const id of ['99', '999']) {
      const booked = league.pairs.filter(({ firstId }) => firstId === id);
      expect(new Set(booked.map(({ secondId }) => secondId)).size).toBe(PLACEMENT_OPPONENTS);
      expect(booked).toHaveLength(PLACEMENT_OPPONENTS);
    }
  });

  it('finds their order, and better than opponents drawn by lot do', async () => {
    const { correlation: byLot } = await playLeague(blind);

    expect(league.correlation).toBeGreaterThan(0.99);
    expect(1 - league.correlation).toBeLessThan(0.8 * (1 - byLot));
  }, 60_000);

  it('closes in on opponents of like strength', () => {
    const { players, pairs } = league;
    const gaps = pairs
      .slice(-500 * PLACEMENT_OPPONENTS)
      .map(({ firstId, secondId }) =>
        Math.abs(players[Number(firstId)]!.strength - players[Number(secondId)]!.strength),
      );
    const gapIn = (phase: number): number =>
      gaps
        .filter(
          (_gap, at) => Math.floor((at % PLACEMENT_OPPONENTS) / OPPONENTS_PER_PHASE) === phase,
        )
        .reduce((sum, gap) => sum + gap);

    expect(gapIn(3)).toBeLessThan(gapIn(0) / 3);
  });
});

it('chooses fewer where no more are to be had', async () => {
  const only = { ...FIRST_GUESS, id: 'only' };
  const neighboursOf = (_rating: number, chosen: readonly string[]) =>
    Promise.resolve(chosen.includes(only.id) ? [] : [only]);

  expect(await chooseOpponents(FIRST_GUESS, 3, neighboursOf, new SeededRandom('few'))).toEqual([
    'only',
  ]);
});

it('prefers, of two opponents as near, the one that is better known', async () => {
  const near = [
    { id: 'new', rating: 1500, deviation: 350 },
    { id: 'known', rating: 1500, deviation: 40 },
  ];
  const sure = { rating: 1500, deviation: 10 };

  expect(
    await chooseOpponents(sure, 1, () => Promise.resolve(near), new SeededRandom('near')),
  ).toEqual(['known']);
});
