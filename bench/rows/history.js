import { BATTLE } from '../support/match-ups.js';
import { figure } from '../support/report.js';
import { sql } from '../support/servers.js';
import { median, secondsOf } from '../support/timing.js';

const PLAYED = 500;
const ROUNDS = 40;

const list = (filter) => (server) => server.get(`/v1/matches?first=20&${filter}`);
const OPERATIONS = {
  submit: (server) => server.post('/v1/matches?wait=30', { game: BATTLE }),
  read: (server, { matchId }) => server.get(`/v1/matches/${matchId}`),
  list: list(''),
  'list by a common status': list('status=COMPLETED'),
  'list by a rare status': list('status=CANCELLED'),
  'list the running': list('status=RUNNING'),
  'list by a rare game': list('game=turboTag'),
  'list by a common entrant': (server, { teamId }) => list(`entrant=${teamId}`)(server),
};

export async function measure(report, servers) {
  for (const [name, start] of [
    ['SQLite', servers.onSqlite],
    ['PostgreSQL', servers.onPostgres],
  ]) {
    const sizes = [await fill(await start(), 10_000), await fill(await start(), 100_000)];
    const results = [];
    for (const [operation, send] of Object.entries(OPERATIONS)) {
      const [few, many] = await medianMilliseconds(sizes, send);
      results.push({ operation, few, many });
      report.add({
        'As matches pile up': `${name}, ${operation}`,
        '10,000': figure(few, ' ms'),
        '100,000': figure(many, ' ms'),
      });
    }
    const [worst] = results.sort((a, b) => b.many / b.few - a.many / a.few);
    report.addRatio({
      work: `Submit, list and read with 100,000 matches, ${name}, at worst (${worst.operation})`,
      ours: worst.many,
      beside: 'With 10,000',
      theirs: worst.few,
      unit: ' ms',
      atMost: 1.5,
    });
  }
}

/** In alternation, so that whatever else the machine does weighs on both alike. */
async function medianMilliseconds(sizes, send) {
  const times = sizes.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [place, { server, ...ids }] of sizes.entries()) {
      times[place].push(1000 * (await secondsOf(() => send(server, ids))));
    }
  }
  return times.map(median);
}

/** Plays some matches, and copies them, with their logs and tags, under earlier ids. */
async function fill(server, count) {
  const team = await server.post('/v1/teams', { name: 'Bench', game: { rpg: BATTLE.rpg.home } });
  const match = { game: { rpg: { ...BATTLE.rpg, home: { id: team.id } } } };
  await server.post('/v1/matches/batch', { matches: Array(PLAYED).fill(match) });
  await server.drained();

  const prefixes = Array.from(
    { length: count / PLAYED - 1 },
    (_, copy) => `('${String(copy).padStart(8, '0')}')`,
  );
  for (const [table, key] of Object.entries({
    runs: 'id',
    run_tags: 'runId',
    log_chunks: 'runId',
  })) {
    const [row] = await sql(server, `SELECT * FROM ${table} LIMIT 1`);
    const others = Object.keys(row).flatMap((name) => (name === key ? [] : `"${name}"`));
    await sql(
      server,
      `INSERT INTO ${table} ("${key}", ${others})
       SELECT column1 || substr("${key}", 9), ${others}
       FROM (VALUES ${prefixes}) AS prefixes CROSS JOIN ${table}`,
    );
  }
  // PostgreSQL would soon do this by itself, in the middle of the measurement.
  if (server.settings.REDIS_URL) await sql(server, 'VACUUM ANALYZE');
  const { items } = await server.get('/v1/matches?first=1');
  return { server, teamId: team.id, matchId: items[0].id };
}
