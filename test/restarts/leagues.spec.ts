import { findGame } from '../../src/games/registry.js';
import { useDeployment } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { newLeague } from '../support/leagues.js';
import { subscribe } from '../support/webhook-subscriptions.js';

const ENTRIES = 6;
const MATCHES_PER_PAIRING = 4;
const PAIRINGS = (ENTRIES * (ENTRIES - 1)) / 2;
/** They never come within range, so each duel lasts until its time is up. */
const SLOW_BOT = { tactic: 'HOLD' };
const ACCEPTED = 'league.entry.accepted';
const ENDS = ['league.closed', 'league.completed'];

const deployment = useDeployment({
  ...{ WORKER_THREADS: '1', LEASE_SECONDS: '2', MAX_ATTEMPTS: '20' },
  ...{ RETENTION_DAYS: '0.00001', WEBHOOK_TIMEOUT_SECONDS: '1' },
});
const { api } = deployment;

const count = async (where: string) =>
  (await deployment.database.sql(`SELECT 1 FROM runs WHERE ${where}`)).length;

test('a close that is killed in its ladder and in its final ends once, and outlasts retention', async () => {
  const hook = await subscribe(api, [], () => ({ events: [ACCEPTED, ...ENDS] }));
  const final = {
    finalFormat: 'ROUND_ROBIN',
    finalSize: 8,
    finalMatchesPerPairing: MATCHES_PER_PAIRING,
  };
  const league = await newLeague(api, final);
  await Promise.all(
    Array.from({ length: ENTRIES }, (_, n) => league.entered(`Pupil ${n}`, SLOW_BOT)),
  );

  await api.post(`${league.path}/close`);
  await deployment.stop('SIGKILL');
  expect(await count(`kind = 'placement' AND status <> 'COMPLETED'`)).toBeGreaterThan(0);
  await deployment.start();
  await eventually(async () => expect(await count(`kind = 'tournament' AND stage > 1`)).toBe(1));
  await deployment.stop('SIGKILL');
  expect(await count(`kind = 'tournament' AND status <> 'COMPLETED'`)).toBe(1);
  await deployment.start();

  const { finalId } = await league.until({ status: 'COMPLETED' });
  await eventually(async () => expect(await count(`kind = 'placement'`)).toBe(0));
  // Deliveries expire after runs do, so retention has then passed over the final.
  await eventually(async () => expect(await hook.deliveries()).toEqual([]));

  const standings = await league.standings();
  expect(await api.all('/v1/tournaments')).toMatchObject([{ id: finalId }]);
  expect(await count(`"parentId" = '${finalId}'`)).toBe(PAIRINGS * MATCHES_PER_PAIRING);
  expect(standings.map(({ finalPlace }) => finalPlace).sort()).toEqual([1, 2, 3, 4, 5, 6]);
  const played = (ENTRIES - 1) * 2 * findGame('battleBots')!.league.matchesPerSide;
  expect(standings).toMatchObject(Array(ENTRIES).fill({ record: { played } }));
  const typesById = new Map(hook.receiver.requests.map(({ id, event }) => [id, event.type]));
  expect([...typesById.values()].sort()).toEqual([...ENDS, ...Array(ENTRIES).fill(ACCEPTED)]);
});

// Here, since the limit would hold up whatever else joins from this address.
test('whoever guesses join codes is refused, also when a guess is right', async () => {
  const { made } = await newLeague(api);
  const guess = (joinCode: string) =>
    api.send('POST', '/v1/leagues/join', { joinCode, name: 'Eve' });

  const answers = await Promise.all(Array.from({ length: 40 }, () => guess('CCC-CCC-CCC')));

  const statuses = answers.map(({ status }) => status).sort();
  expect(statuses).toEqual([...Array(30).fill(404), ...Array(10).fill(429)]);
  expect((await guess(made.joinCode)).headers.get('retry-after')).toMatch(/^\d+$/);
  expect((await api.send('GET', `/v1/join-codes/${made.joinCode}`)).status).toBe(429);
  const lookUp = 'query ($code: String!) { leagueInvitation(joinCode: $code) { name } }';
  expect((await api.graphqlError(lookUp, { code: made.joinCode })).extensions.code).toBe(
    'RATE_LIMITED',
  );
});
