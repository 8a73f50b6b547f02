import { Queue } from 'bullmq';
import { Redis } from 'ioredis';
import { Deployment } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { PlantedRuns } from '../support/planted-runs.js';
import { party, rpgMatch, rpgTeam } from '../support/rpg-inputs.js';
import { ON_BULLMQ } from '../support/test-database.js';

const MATCHES = 500;
const testOnRedis = ON_BULLMQ ? test : test.skip;

let deployment: Deployment;
let ids: string[];
let homePaths: string[];
let awayPath: string;

/** Leaves every match acknowledged and queued, and every process killed. */
beforeEach(async () => {
  deployment = new Deployment({ WORKER_THREADS: '1', LEASE_SECONDS: '2', MAX_ATTEMPTS: '20' });
  await deployment.start({ LEASE_SECONDS: '60' });
  const { api, database } = deployment;
  const runs = new PlantedRuns(deployment);
  // One thread takes two jobs, so these keep all the rest waiting.
  await runs.startEndless();
  await runs.startEndless();

  const hero = await api.post('/v1/characters', { name: 'Ada', class: 'FIGHTER' });
  const home = await api.post(
    '/v1/teams',
    rpgTeam('Reds', { members: [{ characterId: hero.id }] }),
  );
  const away = await api.post('/v1/teams', rpgTeam('Blues', party('FIGHTER')));
  homePaths = [`/v1/teams/${home.id}`, `/v1/characters/${hero.id}`];
  awayPath = `/v1/teams/${away.id}`;
  const matches = Array.from({ length: MATCHES }, (_, index) =>
    rpgMatch({ id: home.id }, { id: away.id }, undefined, { seed: `crash-${index}` }),
  );
  ids = (await api.post('/v1/matches/batch', { matches })).items.map(
    ({ id }: { id: string }) => id,
  );

  await deployment.stop('SIGKILL');
  await database.sql(`DELETE FROM runs WHERE seed NOT LIKE 'crash-%'`);
  expect(await countOf('QUEUED')).toBe(MATCHES);
});
afterEach(() => deployment.dispose());

async function countOf(status: string): Promise<number> {
  return (await deployment.database.sql(`SELECT 1 FROM runs WHERE status = '${status}'`)).length;
}

async function withRedis(work: (redis: Redis) => Promise<void>): Promise<void> {
  const redis = new Redis(process.env.TEST_REDIS_URL!);
  await work(redis).finally(() => redis.disconnect());
}

/** In one step, like FLUSHALL, but only this deployment's keys: test files share the server. */
function emptyRedis(): Promise<void> {
  const script = `local keys = redis.call('KEYS', ARGV[1])
    for _, key in ipairs(keys) do redis.call('DEL', key) end
    return #keys`;
  return withRedis(async (redis) => {
    expect(await redis.eval(script, 0, `${deployment.redisPrefix}:*`)).toBeGreaterThan(0);
  });
}

async function startAndMakeProgress(): Promise<void> {
  await deployment.start();
  await deployment.api.get(`/v1/matches/${ids[20]}?wait=30`);
}

async function expectEachCompletedOnce(): Promise<void> {
  const { api } = deployment;
  await eventually(async () => expect(await countOf('COMPLETED')).toBe(MATCHES), 100);
  const matches = await api.all('/v1/matches?first=1000');
  const wonBy = (side: string | null) => matches.filter((m) => m.result.winner === side).length;
  const record = { played: MATCHES, won: wonBy('HOME'), lost: wonBy('AWAY'), drawn: wonBy(null) };

  expect(matches.map(({ id }) => id).reverse()).toEqual(ids);
  for (const path of homePaths) expect((await api.get(path)).record).toEqual(record);
  expect((await api.get(awayPath)).record).toEqual({
    ...record,
    won: record.lost,
    lost: record.won,
  });
  const logged = await deployment.database.sql('SELECT DISTINCT "runId" FROM log_chunks');
  expect(logged).toHaveLength(MATCHES);
}

test('kill -9 with 500 matches queued, and again in their midst, loses none', async () => {
  await startAndMakeProgress();
  await deployment.stop('SIGKILL');
  expect(await countOf('COMPLETED')).toBeGreaterThan(0);
  expect(await countOf('QUEUED')).toBeGreaterThan(0);
  await deployment.start();

  await expectEachCompletedOnce();
});

testOnRedis('emptying Redis, while stopped and while working, loses none', async () => {
  await emptyRedis();
  await startAndMakeProgress();
  await emptyRedis();
  expect(await countOf('QUEUED')).toBeGreaterThan(0);

  await expectEachCompletedOnce();
});

// The in-process queue takes no job from outside, and hands its own to the same handler.
testOnRedis('a job that is delivered twice counts once', async () => {
  await emptyRedis();
  await withRedis(async (connection) => {
    const queue = new Queue('runs', { connection, prefix: deployment.redisPrefix });
    // As release 1.0.0 leaves them, and side by side, so that the two deliveries race.
    const jobs = ids.map((runId, turn) => ({
      name: 'run',
      data: { runId, attempt: 1 },
      opts: { priority: turn + 1 },
    }));
    await queue.addBulk(jobs.flatMap((job) => [job, job]));
    await deployment.start();
    await eventually(async () => {
      expect(await queue.getJobCountByTypes('waiting', 'prioritized', 'active')).toBe(0);
    }, 100);
    expect(await queue.getCompletedCount()).toBe(2 * MATCHES);
    await queue.close();
  });

  await expectEachCompletedOnce();
});
