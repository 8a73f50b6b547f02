import fc from 'fast-check';
import { pick, SeededRandom } from '../../../engine/random.js';
import type { Format, Tallies, Tally } from './pairing.js';
import {
  fixturesOf,
  matchCount,
  pairingsOf,
  roundCount,
  tallyUp,
  type Fixture,
  type Schedule,
} from './schedule.js';
import { standingsOf } from './standings.js';

const scheduleOf = (format: Format, size: number, matchesPerPairing = 1, rootSeed = 's') => ({
  ...{ format, size, matchesPerPairing, rootSeed },
});
const schedules = (format: Format) =>
  fc
    .tuple(fc.integer({ min: 2, max: 33 }), fc.integer({ min: 1, max: 4 }), fc.string())
    .map((parts) => scheduleOf(format, ...parts));
const forAll = (format: Format, check: (schedule: Schedule) => void) =>
  fc.assert(fc.property(schedules(format), check), { seed: 1, numRuns: 40 });

function playOut(schedule: Schedule) {
  const random = new SeededRandom(schedule.rootSeed);
  const tallies: Tallies = {};
  const played: Fixture[] = [];
  for (let round = 1; round <= roundCount(schedule); round++) {
    const fixtures = fixturesOf(schedule, tallies, round);
    const drawOutcome = () => ({
      winner: pick(random, ['HOME', 'AWAY', null] as const),
      homeScore: random.below(2),
      awayScore: random.below(2),
    });
    const outcomes = new Map(fixtures.map(({ seed }) => [seed, drawOutcome()]));
    expect(fixtures).not.toEqual([]);
    Object.assign(tallies, tallyUp(fixtures, outcomes));
    played.push(...fixtures);
  }
  expect(fixturesOf(schedule, tallies, roundCount(schedule) + 1)).toEqual([]);
  expect(new Set(played.map(({ seed }) => seed)).size).toBe(matchCount(schedule));
  return { tallies, played };
}

test('in a round robin every pair meets, nobody twice in a round, and sides are shared out', () => {
  forAll('ROUND_ROBIN', (schedule) => {
    const { size } = schedule;
    const { played, tallies } = playOut(schedule);
    const pairings = pairingsOf(schedule, tallies);
    const pairs = pairings.map(({ first, second }) => [first, second].sort().join());
    const seats = pairings.flatMap((one) =>
      [one.first, one.second].map((n) => `${one.round} ${n}`),
    );

    expect(new Set(pairs).size).toBe((size * (size - 1)) / 2);
    expect(new Set(seats).size).toBe(size * (size - 1));
    for (const row of standingsOf(schedule, tallies)) {
      const atHome = played.filter(({ home }) => home === row.entrant).length;
      expect(row.played).toBe((size - 1) * schedule.matchesPerPairing);
      expect(Math.abs(2 * atHome - row.played)).toBeLessThanOrEqual(1);
    }
  });
});

test("a bracket gives its byes to the top seeds, and puts out all but the final's winner", () => {
  forAll('SINGLE_ELIMINATION', (schedule) => {
    const { tallies } = playOut(schedule);
    const pairings = pairingsOf(schedule, tallies);
    const byes = pairings.filter(({ decidedBy }) => decidedBy === 'BYE').map(({ first }) => first!);
    const byeCount = (1 << roundCount(schedule)) - schedule.size;
    const [champion, ...others] = standingsOf(schedule, tallies);

    expect(byes.sort((a, b) => a - b)).toEqual([...Array(byeCount).keys()]);
    expect(champion).toMatchObject({ entrant: pairings.at(-1)!.winner, eliminatedInRound: null });
    expect(others[0]!.eliminatedInRound).toBe(roundCount(schedule));
    expect(others.every(({ eliminatedInRound }) => eliminatedInRound !== null)).toBe(true);
  });
});

test.each([
  [5, [1, 3]],
  [6, [3, 1]],
])('a bye costs no place: losing a semi-final by %i beside one who lost by 5', (margin, order) => {
  // Of six, the top two have byes. 3 wins its opener and loses to 0, and 1 loses to 2.
  const win = (score: number): Tally => [1, 0, 0, score, 0];
  const tallies: Tallies = { 2: win(9), 4: win(8), 5: win(5), 6: [0, 1, 0, 0, margin], 7: win(1) };
  const standings = standingsOf(scheduleOf('SINGLE_ELIMINATION', 6), tallies);

  expect(standings.map(({ entrant }) => entrant)).toEqual([0, 2, ...order, 5, 4]);
  expect(standings.filter(({ hadBye }) => hadBye).map(({ entrant }) => entrant)).toEqual([0, 1]);
  expect(standings.find(({ entrant }) => entrant === 3)).toMatchObject({ points: 1, scoreFor: 9 });
});

test("a bracket's odd match is at home for either entrant, by lot", () => {
  const homes = Array.from({ length: 20 }, (_, seed) =>
    fixturesOf(scheduleOf('SINGLE_ELIMINATION', 2, 3, String(seed)), {}, 1).map(({ home }) => home),
  );
  expect(new Set(homes.map(String))).toEqual(new Set(['0,1,0', '1,0,1']));
});

test.each<[Tally, number, string]>([
  [[1, 2, 0, 9, 0], 1, 'WINS'],
  [[1, 1, 0, 3, 4], 1, 'SCORE'],
  [[0, 0, 2, 4, 4], 0, 'SEEDING'],
])('a bracket gives %j to entrant %i by %s', (tally, winner, decidedBy) => {
  expect(pairingsOf(scheduleOf('SINGLE_ELIMINATION', 2), { 1: tally })).toMatchObject([
    { winner, decidedBy },
  ]);
});

test.each<[string, Record<string, number>, number[]]>([
  ['head to head', { '0>2': 9, '0>3': 9, '1>0': 1, '1>2': 1, '3>1': 1, '2>3': 1 }, [1, 0, 2, 3]],
  ['score difference', { '0>1': 1, '1>2': 2, '2>0': 9 }, [2, 1, 0]],
  ['seeding', { '0>1': 1, '1>2': 1, '2>0': 1 }, [0, 1, 2]],
])('standings break a tie by %s', (_rule, margins, order) => {
  const schedule = scheduleOf('ROUND_ROBIN', order.length);
  const tallies: Tallies = {};
  for (const { number, first, second } of pairingsOf(schedule, {})) {
    const [won, lost] = [margins[`${first}>${second}`], margins[`${second}>${first}`]];
    tallies[number] = won ? [1, 0, 0, won, 0] : [0, 1, 0, 0, lost!];
  }
  expect(standingsOf(schedule, tallies).map(({ entrant }) => entrant)).toEqual(order);
});
