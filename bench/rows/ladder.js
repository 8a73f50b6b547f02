import { setTimeout as sleep } from 'node:timers/promises';
import { SeededRandom } from '../../dist/src/engine/random.js';
import { battleBots } from '../../dist/src/games/battle-bots/game.js';
import { figure } from '../support/report.js';
import { sql } from '../support/servers.js';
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
    for (const [place, league] of leagues.entries())
      placings[place].push(await placeOne(league, league.userIds[round], bot));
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
  for (const { server, path, userIds } of leagues) {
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
  const { id } = await server.post('/v1/leagues', { name: 'Bench', game: { battleBots: {} } });
  const league = { server, path: `/v1/leagues/${id}`, userIds: [] };
  const random = new SeededRandom('field');
  while (league.userIds.length < size) {
    const users = await Promise.all(
      Array.from({ length: ENTRIES_AT_ONCE }, () => server.post('/v1/users', { name: 'Member' })),
    );
    const userIds = users.map((user) => user.id);
    await server.post(`${league.path}/members`, { userIds });
    for (const userId of userIds) await enter(league, userId, drawBot(random));
    await settled(league);
    league.userIds.push(...userIds);
  }
  return league;
}

/** It replaces a member's entry, which is the more work, and leaves the league its size. */
async function placeOne(league, userId, bot) {
  const countMatches = async () =>
    (await sql(league.server, `SELECT COUNT(*) AS count FROM runs WHERE kind = 'match'`))[0].count;
  const before = await countMatches();
  const seconds = await secondsOf(async () => {
    await enter(league, userId, bot);
    await settled(league);
  });
  return { matches: (await countMatches()) - before, milliseconds: 1000 * seconds };
}

function drawBot(random) {
  const { recruiter } = battleBots;
  return recruiter.draw(recruiter.defaultTerms, null, random);
}

function enter({ server, path }, userId, entrant) {
  return server.post(`${path}/entries`, { userId, game: { battleBots: { entrant } } });
}

async function settled({ server, path }) {
  while ((await server.get(path)).pendingMatches > 0) await sleep(POLL_MILLISECONDS);
}
