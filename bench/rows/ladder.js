import { SeededRandom } from '../../dist/src/engine/random.js';
import { battleBots } from '../../dist/src/games/battle-bots/game.js';
import { BenchLeague } from '../support/league.js';
import { figure } from '../support/report.js';
import { median, secondsOf } from '../support/timing.js';

const SIZES = [100, 1000];
const ENTRIES_AT_ONCE = 20;
const ROUNDS = 15;
const POLL_MILLISECONDS = 10;

export async function measure(report, servers) {
  const leagues = [];
  for (const size of SIZES) leagues.push(await fill(await servers.onSqlite(), size));

  // In alternation, and with the same bots, so that only the league's size differs.
  const random = new SeededRandom('newcomers');
  const placings = leagues.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    const bot = drawBot(random);
    for (const [place, { league, userIds }] of leagues.entries())
      placings[place].push(await placeOne(league, userIds[round], bot));
  }

  const [few, many] = placings.map((all) => (name) => median(all.map((one) => one[name])));
  for (const [work, name, unit] of [
    ['Matches', 'matches', ''],
    ['Time', 'milliseconds', ' ms'],
  ]) {
    report.addRatio({
      work: `${work} to place one entry among 1,000`,
      ours: many(name),
      beside: 'Among 100',
      theirs: few(name),
      unit,
      atMost: 2,
    });
  }
  for (const { league, userIds } of leagues) {
    const { server, path } = league;
    const read = async () => 1000 * (await secondsOf(() => server.get(`${path}/standings`)));
    report.add({
      'Standings of': `${figure(userIds.length)} entries`,
      'After a change': figure(await read(), ' ms'),
      Again: figure(await read(), ' ms'),
    });
  }
}

/** Every entry is made through the API, and every match is played. */
async function fill(server, size) {
  const league = await BenchLeague.open(server, 'battleBots');
  const random = new SeededRandom('field');
  const userIds = [];
  while (userIds.length < size) {
    for (const userId of await league.admit(ENTRIES_AT_ONCE)) {
      await league.enter(userId, drawBot(random));
      userIds.push(userId);
    }
    await league.settled();
  }
  return { league, userIds };
}

/** It replaces a member's entry, which is the more work, and leaves the league its size. */
async function placeOne(league, userId, bot) {
  const before = await league.countMatches();
  const seconds = await secondsOf(async () => {
    await league.enter(userId, bot);
    await league.settled(POLL_MILLISECONDS);
  });
  return { matches: (await league.countMatches()) - before, milliseconds: 1000 * seconds };
}

function drawBot(random) {
  const { recruiter } = battleBots;
  return recruiter.draw(recruiter.defaultTerms, null, random);
}
