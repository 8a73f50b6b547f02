import fc from 'fast-check';
import { GAMES } from '../../src/games/registry.js';
import { DEFAULT_WORKSPACE_ID } from '../../src/platform/caller.js';
import { STATUS_BY_CODE } from '../../src/platform/errors/domain-error.js';
import { useDeployment } from '../support/deployment.js';
import { damaged, mutated } from '../support/mutations.js';
import {
  deleteSpareWebhooks,
  ENTRANCES,
  furnish,
  make,
  samplesOf,
  type Request,
} from '../support/operations/call.js';
import { generatedRequest } from '../support/operations/generated.js';
import { RUN_KINDS, type Ids } from '../support/operations/table.js';

const deployment = useDeployment();
const { api } = deployment;
const SEED = 4;
const ANSWERS = [
  'OK',
  ...Object.entries(STATUS_BY_CODE).flatMap(([code, status]) => (status < 500 ? code : [])),
];
const GAME_IDS = GAMES.map(({ id }) => id);
let ids: Ids;

beforeAll(async () => void (ids = await furnish(api, DEFAULT_WORKSPACE_ID)));
afterEach(async () => {
  await deleteSpareWebhooks(api, ids);
  // But for a match, a run at its bounds could keep the workers busy for hours.
  for (const kind of [...RUN_KINDS].filter((each) => each !== 'matches')) {
    for (const { id, finishedAt } of await api.all(`/v1/${kind}`)) {
      if (finishedAt === null) await api.send('POST', `/v1/${kind}/${id}/cancel`);
    }
  }
});

test.each(ENTRANCES)('$name answers or refuses whatever it is sent', async (entrance) => {
  const { target, route, inputs, call } = entrance;
  const own = target ? { ...ids, [target]: await make(api, target, ids) } : ids;
  const samples = samplesOf(entrance, own);
  const words = [...Object.values(ids), ...GAME_IDS, 'FIGHTER', 'STRIKE', 'HOLD', 'home-0', '1'];
  const requests: fc.Arbitrary<Request>[] = [fc.constantFrom(...samples).chain(mutated)];
  if (route)
    requests.push(generatedRequest(route, words).map((request) => ({ ...samples[0], ...request })));

  await fc.assert(
    fc.asyncProperty(fc.oneof(...requests), async (request) => {
      expect(ANSWERS).toContain((await call(api, undefined, request)).code);
    }),
    { seed: SEED, numRuns: inputs ? 50 : 12, endOnFailure: true },
  );
});

const WITH_SHEETS = GAMES.filter(({ examples }) => examples);

test.each(WITH_SHEETS)('a damaged sheet of $title is imported or refused', async ({ examples }) => {
  const bytes = fc
    .tuple(damaged(examples!), fc.constantFrom('utf8', 'utf16le', 'latin1'))
    .map(([text, encoding]) => Buffer.from(text, encoding));
  const sender = api.with({ 'content-type': 'text/csv' });

  await fc.assert(
    fc.asyncProperty(fc.oneof({ weight: 9, arbitrary: bytes }, fc.uint8Array()), async (sheet) => {
      expect([200, 400]).toContain(
        (await sender.send('POST', '/v1/entrants/import?dryRun=true', sheet)).status,
      );
    }),
    { seed: SEED, numRuns: 80, endOnFailure: true },
  );
});

test.each(GAME_IDS)(
  'a match of %s with rules at their bounds is refused, or completes',
  async (game) => {
    const { rules } = (await api.all('/v1/games')).find(({ id }) => id === game);
    const bounds: [string, unknown[]][] = rules.flatMap(({ name, type, min, max }: any) => {
      if (type === 'boolean') return [[name, [false, true]]];
      return max === null ? [] : [[name, [min, max]]];
    });
    const some = fc.record(
      Object.fromEntries(bounds.map(([name, ends]) => [name, fc.constantFrom(...ends)])),
      { requiredKeys: [] },
    );
    const all = [0, 1].map((end) =>
      Object.fromEntries(bounds.map(([name, ends]) => [name, ends[end]])),
    );
    const statuses = [];
    for (const chosen of [...all, ...fc.sample(some, { seed: SEED, numRuns: 10 })]) {
      const input = {
        seed: 'bounds',
        game: { [game]: { home: { random: true }, away: { random: true }, rules: chosen } },
      };
      let { body } = await api.send('POST', '/v1/matches', input);
      while (['QUEUED', 'RUNNING'].includes(body.status))
        body = await api.get(`/v1/matches/${body.id}?wait=30`);

      expect([chosen, body.code ?? body.status]).toEqual([
        chosen,
        expect.stringMatching(/^(COMPLETED|INVALID_INPUT)$/),
      ]);
      statuses.push(body.status);
    }
    expect(statuses).toContain('COMPLETED');
  },
);

test('none of it made a run fail, or the server log a fault', async () => {
  expect(await api.all('/v1/matches?status=FAILED')).toEqual([]);
  for (const { stderr } of deployment.processes) expect(stderr).not.toContain('"level":"error"');
});
