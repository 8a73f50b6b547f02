import {
  MAX_ROUND_ROBIN_SIZE,
  MIN_MEETINGS,
  PLACEMENT_OPPONENTS,
} from '../../src/competition/ladder/opponents.js';
import { SeededRandom } from '../../src/engine/random.js';
import { battleBots } from '../../src/games/battle-bots/game.js';
import { LadderLeague, MATCHES_PER_MEETING, WEAK_BOT } from '../support/ladder-league.js';
import { rankCorrelation } from '../support/rank-correlation.js';
import { useSharedServer } from '../support/shared-server.js';
import { runToEnd } from '../support/split-runs.js';

const server = useSharedServer();

const CLASS_SIZE = 30;
const TRIALS_PER_PAIR = 200;

const { recruiter } = battleBots;
// No test can fix a ladder's seeds. For this field, the least of 5,000 simulated correlations was 0.908.
const random = new SeededRandom('class');
/** Each spends all its points, so none is an easy last. */
const drawBot = () => recruiter.draw(recruiter.defaultTerms, null, random);
const bots = Array.from({ length: CLASS_SIZE }, drawBot);

let league: LadderLeague;
let strengths: number[];

/** Each bot's wins in an experiment against every other: 50 times the ladder's matches. */
async function measureStrengths(): Promise<number[]> {
  const wins = bots.map(() => 0);
  for (const [first, home] of bots.entries()) {
    const experiments = bots.slice(0, first).map(async (away, second) => {
      const input = { seed: 's', trials: TRIALS_PER_PAIR, game: { battleBots: { home, away } } };
      const { result } = await runToEnd(server, 'experiments', input);
      wins[first] += result.homeWins;
      wins[second] += result.awayWins;
    });
    await Promise.all(experiments);
  }
  return wins;
}

beforeAll(async () => {
  strengths = await measureStrengths();
  league = await LadderLeague.open(server.api);
}, 300_000);

// Each test goes on from the league that the last one left.

test("30 entries stand in much the order of a large experiment's", async () => {
  const entryIds = await Promise.all(bots.map((bot, label) => league.enter(label, bot)));

  const standings = await league.settled();

  const correlation = rankCorrelation(
    standings.map(({ rank }) => -rank),
    standings.map(({ entryId }) => strengths[entryIds.indexOf(entryId)]!),
  );
  expect(standings).toHaveLength(CLASS_SIZE);
  expect(correlation).toBeGreaterThanOrEqual(0.9);
}, 300_000);

test('the strongest, replaced by a weak one, falls at once', async () => {
  const label = strengths.indexOf(Math.max(...strengths));
  const userId = await league.userId(label);
  const lineIn = (standings: any[]) => standings.find(({ user }) => user.id === userId);
  expect(lineIn(await league.settled()).rank).toBeLessThanOrEqual(CLASS_SIZE / 2);

  const entryId = await league.enter(label, WEAK_BOT);

  const line = lineIn(await league.settled());
  expect(line).toMatchObject({
    entryId,
    record: { played: (CLASS_SIZE - 1) * MATCHES_PER_MEETING },
  });
  expect(line.rank).toBeGreaterThanOrEqual(CLASS_SIZE - 1);
});

describe('past the size of a class', () => {
  const size = MAX_ROUND_ROBIN_SIZE + 1;
  let entryId: string;

  const lineOf = async () => (await league.settled()).find((one) => one.entryId === entryId);
  const opponentsMet = async () => {
    const matches = await league.matches(`entryId=${entryId}`);
    const sides = matches.map(({ home, away }) => (home.entryId === entryId ? away : home));
    return [...new Set(sides.map(({ userId }) => userId as string))];
  };

  test('a new entry meets a fixed number, and a strong one still finds its place', async () => {
    for (let label = CLASS_SIZE; label < size - 1; label++) await league.enter(label, drawBot());
    await league.settled();

    entryId = await league.enter('last', bots[strengths.indexOf(Math.max(...strengths))]);

    const { rank, record } = await lineOf();
    expect(record.played).toBe(PLACEMENT_OPPONENTS * MATCHES_PER_MEETING);
    expect(await opponentsMet()).toHaveLength(PLACEMENT_OPPONENTS);
    expect(rank).toBeLessThanOrEqual(size / 2);
  }, 300_000);

  test('an entry that loses most of its opponents is given others', async () => {
    const gone = (await opponentsMet()).slice(MIN_MEETINGS - 1);

    for (const userId of gone) await server.api.delete(`${league.path}/members/${userId}`);

    const { record } = await lineOf();
    expect(record.played).toBeGreaterThanOrEqual(MIN_MEETINGS * MATCHES_PER_MEETING);
    expect((await opponentsMet()).length * MATCHES_PER_MEETING).toBe(record.played);
  });
});
