import type { ApiClient } from '../support/api-client.js';
import { ENTRANCES, furnish, samplesOf } from '../support/operations/call.js';
import type { Ids } from '../support/operations/table.js';
import { duel, javascript, KITER, marked, saveProgram } from '../support/program-inputs.js';
import { useSharedServer } from '../support/shared-server.js';
import { subscribe } from '../support/webhook-subscriptions.js';

const server = useSharedServer();
const { api } = server;
const MARKER = 'hush_7f3a';
const SECRET = javascript(`function decide(s) { // ${MARKER}_source
  console.log('${MARKER}_output');
  if (s.tick === 3) throw new Error('${MARKER}_error');
  return { face: s.enemy };
}`);
const MALFORMED = javascript(`function decide() { return { ${MARKER}: 1 } }`);

const newKey = async (...scopes: string[]): Promise<string> =>
  (await api.post('/v1/keys', { scopes })).secret;
const holder = async (...scopes: string[]) => api.withKey(await newKey(...scopes));
const logStatus = async (caller: ApiClient, { id }: { id: string }, side = 'HOME') =>
  (await caller.send('GET', `/v1/matches/${id}/program-log?side=${side}`)).status;

describe('a marker in source, output and error', () => {
  const answers: unknown[] = [];
  let ids: Ids;
  let hook: Awaited<ReturnType<typeof subscribe>>;

  beforeAll(async () => {
    ids = await furnish(api, (await api.all('/v1/keys'))[0].workspaceId);
    const events = ['match.completed', 'tournament.completed', 'experiment.completed'];
    hook = await subscribe(api, [], () => ({ events }));
    ids.webhooks = hook.id;
    ids.programs = (await saveProgram(api, 'Secret', SECRET)).id;
    ids.bots = (await api.post('/v1/bots', { name: 'Spy', programId: ids.programs })).id;
    const sides = [{ id: ids.bots }, { program: MALFORMED }];
    const inputs = {
      matches: duel({ program: SECRET }, sides[0]),
      experiments: { ...duel(sides[0]!, sides[1]), trials: 2 },
      tournaments: { format: 'ROUND_ROBIN', game: { battleBots: { entrants: sides } } },
    };
    for (const [kind, input] of Object.entries(inputs)) {
      const submit = (sent: object) =>
        api.with({ 'idempotency-key': 'once' }).send('POST', `/v1/${kind}?wait=30`, sent);
      const { body: run } = await submit(input);
      expect(run.status).toBe('COMPLETED');
      ids[kind] = run.id;
      answers.push(run, (await submit(input)).body, (await submit({ ...input, seed: 'x' })).body);
    }
  });

  /** The names of the reading operations whose answers to this key hold the marker. */
  async function showingIt(key: string): Promise<string[]> {
    const reads = ENTRANCES.filter(
      ({ route = 'GET' }) => route.startsWith('GET') || /verify|validate/.test(route),
    );
    const names = new Set<string>();
    for (const entrance of reads) {
      for (const request of samplesOf(entrance, ids)) {
        const { text } = await entrance.call(api, key, request);
        if (text.includes(MARKER)) names.add(entrance.name);
      }
    }
    return [...names].sort();
  }

  test("shows to MANAGE only in the program's own route and in its log", async () => {
    expect(await showingIt(server.key)).toEqual([
      'GET /v1/matches/{id}/program-log',
      'GET /v1/programs/{id}',
      'program',
      'programLog',
      'programRevision',
    ]);
  });

  test('shows nowhere to a READ key or a link', async () => {
    const { token } = await api.post(`/v1/matches/${ids.matches}/share`);
    const reader = await newKey('READ', 'SUBMIT');

    expect(await showingIt(reader)).toEqual([]);
    expect(await showingIt(token)).toEqual([]);
    expect(await api.withKey(reader).get(`/v1/programs/${ids.programs}`)).toMatchObject({
      name: 'Secret',
      source: null,
    });
  });

  test("is in no replay, submission's answer, webhook, stored run or server log", async () => {
    const replays = await api.graphql(`{
      matches(first: 5) { items { replay transcript events { items { text } } } }
      bot(id: "${ids.bots}") { file }
    }`);
    const webhooks = await hook.receiver.received(3);
    const stored = await server.database.sql('SELECT spec, state, output, error FROM runs');
    const logs = server.processes.map(({ stdout, stderr }) => stdout + stderr);

    expect(JSON.stringify(replays)).toContain('gives a malformed order');
    expect(JSON.stringify([answers, replays, webhooks, stored, logs])).not.toContain(MARKER);
  });
});

describe("a program's log", () => {
  test('is for the key that gave the program in place, and not for one that only names it', async () => {
    const [author, rival] = [await holder('SUBMIT'), await holder('SUBMIT', 'READ')];
    const code = marked(KITER, 'authored');
    const { id: programId } = await saveProgram(api, 'Saved', marked(KITER, 'saved'));
    const first = await author.play(duel({ program: code }, { programId }));
    const byHash = { program: { hash: first.home.program.hash } };
    const again = await author.play(duel(byHash, { program: { hash: first.away.program.hash } }));
    const borrowed = await rival.play(duel(byHash, { program: KITER }));
    const statuses = async (caller: ApiClient, match: { id: string }) => [
      await logStatus(caller, match),
      await logStatus(caller, match, 'AWAY'),
    ];

    expect(await statuses(author, first)).toEqual([200, 403]);
    expect(await statuses(author, again)).toEqual([200, 403]);
    expect(await statuses(author, borrowed)).toEqual([404, 404]);
    expect(await statuses(rival, borrowed)).toEqual([403, 200]);
    expect(await statuses(rival, first)).toEqual([403, 403]);
    expect(await statuses(api, first)).toEqual([200, 200]);

    await api.delete(`/v1/matches/${first.id}`);
    expect(await statuses(author, again)).toEqual([200, 403]);
  });

  test("in a tournament's match is for the key that entered the program", async () => {
    const author = await holder('SUBMIT');
    const game = { battleBots: { entrants: [{ program: KITER }, {}] } };
    const input = { format: 'ROUND_ROBIN', matchesPerPairing: 1, game };
    const { id } = await author.post('/v1/tournaments?wait=30', input);
    const [match] = await author.all(`/v1/matches?parentId=${id}`);

    expect(await logStatus(author, match, match.home.program ? 'HOME' : 'AWAY')).toBe(200);
  });

  test('on a server without keys is for whoever sends none, but not for a link', async () => {
    const match = await server.keyless.play(duel({ program: KITER }));
    const { token } = await server.keyless.post(`/v1/matches/${match.id}/share`);

    expect(await logStatus(server.keyless, match)).toBe(200);
    expect(await logStatus(server.keyless.withKey(token), match)).toBe(403);
  });
});
