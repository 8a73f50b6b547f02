import { execFileSync } from 'node:child_process';
import type { Side } from '../../src/engine/side.js';
import type { RoleName, TurboTagConfig } from '../../src/games/turbo-tag/rules/config.js';
import {
  alike,
  configOf,
  playedByVeteran,
  type TeamPlan,
} from '../../src/games/turbo-tag/rules/configs.fixture.js';
import { ROLES } from '../../src/games/turbo-tag/rules/roles.js';
import type { ScoreItems, TurboTagStatistics } from '../../src/games/turbo-tag/rules/statistics.js';

type Result = TurboTagStatistics & { winner: Side | null };

const built = (path: string) => JSON.stringify(new URL(`../../dist/src/${path}`, import.meta.url));

/** Plays the built rules in a plain Node process, where they run ten times as fast as in jest. */
function playSeries(config: TurboTagConfig, count: number): Result[] {
  const script = `
    import { SeededRandom } from ${built('engine/random.js')};
    import { playSilently } from ${built('engine/runner.js')};
    import { turboTag } from ${built('games/turbo-tag/game.js')};
    const config = ${JSON.stringify(config)};
    console.log(JSON.stringify(Array.from({ length: ${count} }, (_, index) => {
      const { state, outcome } = playSilently(turboTag, config, new SeededRandom('series-' + index));
      return { ...turboTag.statistics(state), winner: outcome.winner };
    })));`;
  const options = { input: script, encoding: 'utf8', maxBuffer: 2 ** 26 } as const;
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module'], options));
}

function homeShare(results: Result[]): number {
  const decided = results.filter(({ winner }) => winner !== null);
  return decided.filter(({ winner }) => winner === 'HOME').length / decided.length;
}

test('HOME takes 47–53% of 2,000 mirror matches with short halves', () => {
  const share = homeShare(playSeries(configOf(5, 5, { halfSeconds: 30 }), 2000));

  expect(share).toBeGreaterThanOrEqual(0.47);
  expect(share).toBeLessThanOrEqual(0.53);
});

test.each([5, 6, 7, 8, 9])('%i a side has 5–60 goals and every way of scoring', (size) => {
  const results = playSeries(configOf(size, size), 4);

  for (const { home, away } of results) {
    const goals = (home.goalPoints + away.goalPoints) / 3;
    expect(goals).toBeGreaterThanOrEqual(5);
    expect(goals).toBeLessThanOrEqual(60);
  }
  const scores = results.flatMap(({ home, away }) => [home, away]);
  const items = Object.keys(scores[0]!) as (keyof ScoreItems)[];
  expect(items.filter((item) => scores.every((score) => score[item] === 0))).toEqual([]);
});

// Between them these give every size an opponent that it does not beat that often.
test.each([
  [5, 7],
  [6, 8],
  [8, 9],
])('neither of %i and %i players wins more than 75%% of their matches', (home, away) => {
  const share = homeShare(playSeries(configOf(home, away), 30));

  expect(Math.max(share, 1 - share)).toBeLessThanOrEqual(0.75);
});

test('the striker scores most, the hunter steals most and the keeper saves most', () => {
  const config = configOf(5, 5);
  const results = playSeries(config, 4);
  const leaderIn = (item: 'goals' | 'bandsStolen' | 'saves') => {
    const totals = config.home.players.map((_, index) =>
      results.reduce((sum, { entrants }) => sum + entrants[index]![item], 0),
    );
    return config.home.players[totals.indexOf(Math.max(...totals))]!.role;
  };

  expect((['goals', 'bandsStolen', 'saves'] as const).map(leaderIn)).toEqual([
    'STRIKER',
    'HUNTER',
    'KEEPER',
  ]);
});

const roles = (...names: RoleName[]) => names.map((role) => ({ role }));

test.each([
  ['no keeper', roles('STRIKER', 'DEFENDER', 'HUNTER', 'PLAYMAKER', 'PLAYMAKER')],
  ['no hunter', roles('STRIKER', 'DEFENDER', 'DEFENDER', 'KEEPER', 'PLAYMAKER')],
  ['the least speed', alike(5, { speed: 1 })],
  ['the least agility', alike(5, { agility: 1 })],
  ['the least throwing', alike(5, { throwing: 1 })],
])('a team with %s loses to the default team', (_name, players) => {
  expect(homeShare(playSeries(configOf(players, 5), 10))).toBeLessThanOrEqual(0.3);
});

describe('VETERAN', () => {
  const SHORT = { halfSeconds: 300 };

  /** HOME's mean score, where a draw is a half. */
  function homeScore(results: Result[]): number {
    const scores = results.map(({ winner }) => (winner === null ? 0.5 : Number(winner === 'HOME')));
    return scores.reduce((sum, score) => sum + score) / scores.length;
  }

  test.each<[string, number, TeamPlan, number]>([
    ['five', 5, 5, 0.8],
    ['nine', 9, 9, 0.8],
    ['five Keepers', 5, alike(5, { role: 'KEEPER' }), 0.6],
  ])('beats %s of CLASSIC from both sides', (_name, size, rivals, least) => {
    const atHome = playSeries(playedByVeteran(configOf(size, rivals), ['HOME']), 5);
    const away = playSeries(playedByVeteran(configOf(rivals, size), ['AWAY']), 5);

    expect(homeScore(atHome)).toBeGreaterThanOrEqual(least);
    expect(1 - homeScore(away)).toBeGreaterThanOrEqual(least);
  });

  test('HOME takes 47–53% of 2,000 mirror matches with short halves', () => {
    const share = homeShare(playSeries(playedByVeteran(configOf(5, 5, { halfSeconds: 20 })), 2000));

    expect(share).toBeGreaterThanOrEqual(0.47);
    expect(share).toBeLessThanOrEqual(0.53);
  });

  test.each(Object.keys(ROLES) as RoleName[])('five of %s do not beat the default mix', (role) => {
    const results = playSeries(playedByVeteran(configOf(alike(5, { role }), 5)), 8);

    expect(homeScore(results)).toBeLessThanOrEqual(0.6);
  });

  test.each(['speed', 'agility', 'throwing'])('a team with the least %s loses', (attribute) => {
    const results = playSeries(playedByVeteran(configOf(alike(5, { [attribute]: 1 }), 5)), 6);

    expect(homeScore(results)).toBeLessThanOrEqual(0.3);
  });

  test('scores by goals, passes and tags, and keeps its bands shared out', () => {
    const results = playSeries(playedByVeteran(configOf(5, 5)), 8);
    const players = results.flatMap(({ entrants }) => entrants);
    const perSide = (item: Exclude<keyof (typeof players)[number], 'id'>) =>
      players.reduce((sum, player) => sum + player[item], 0) / results.length / 2;
    const shareOfRichestTwo = results.map(({ entrants }) => {
      const bands = entrants.map(({ ownBands, rivalBands }) => ownBands + rivalBands);
      const [first, second] = bands.sort((a, b) => b - a);
      return (first! + second!) / 70;
    });

    expect(perSide('goals')).toBeGreaterThan(20);
    expect(perSide('saves')).toBeGreaterThan(10);
    expect(perSide('passesCompleted') / perSide('passes')).toBeGreaterThan(0.75);
    expect(perSide('bandsStolen')).toBeGreaterThan(200);
    expect(Math.max(...shareOfRichestTwo)).toBeLessThan(0.6);
    expect(players.filter(({ ownBands }) => ownBands === 0).length / players.length).toBeLessThan(
      0.2,
    );
  });

  test.each([
    { fieldLength: 100, fieldWidth: 10, throwSpeed: 8 },
    { fieldLength: 20, fieldWidth: 60, goalWidth: 10, catchReach: 3 },
    { tagReach: 5, retagSeconds: 0, runSpeed: 10 },
    { goalPoints: 0, teamBands: 200 },
    { tagPercent: 0, restartSeconds: 0 },
  ])('beats CLASSIC under %j', (rules) => {
    const config = playedByVeteran(configOf(5, 5, { ...SHORT, ...rules }), ['HOME']);

    expect(homeScore(playSeries(config, 5))).toBeGreaterThanOrEqual(0.8);
  });
});
