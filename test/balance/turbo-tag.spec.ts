import { execFileSync } from 'node:child_process';
import type { Side } from '../../src/engine/side.js';
import type { RoleName, TurboTagConfig } from '../../src/games/turbo-tag/rules/config.js';
import { alike, configOf } from '../../src/games/turbo-tag/rules/configs.fixture.js';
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
