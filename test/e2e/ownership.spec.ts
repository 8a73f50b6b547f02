import type { ApiClient } from '../support/api-client.js';
import { useDeployment } from '../support/deployment.js';
import { newLeague } from '../support/leagues.js';
import { duel, IDLE, javascript, marked, saveProgram } from '../support/program-inputs.js';
import { party, rpgMatch, rpgTeam } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';
import { newUser, type TestUser } from '../support/users.js';

const server = useSharedServer();
const { api } = server;

/** Wherever it stands, only the owner and the keys that read everything may see it. */
const MARKER = 'hush_9c1e';
const HEALTH = 987_123;
const SECRETS = new RegExp(`${MARKER}|${HEALTH}`);
const DESIGN = { cost: 100, health: HEALTH, strength: 5, abilities: ['STRIKE'] };
const FIGHTER = party('FIGHTER');
const BLANK = { played: 0, won: 0, lost: 0, drawn: 0 };

const KINDS = [
  'character-classes',
  'characters',
  'teams',
  'chassis',
  'weapons',
  'programs',
  'bots',
];
type Things = Record<string, any>;

/** One of each kind, built on each other. */
async function furnish(maker: ApiClient, label: string, more = {}): Promise<Things> {
  const things: Things = {};
  const make = async (kind: string, input: object): Promise<string> => {
    const common = { name: `${label} ${kind}`, metadata: { note: MARKER }, ...more };
    things[kind] = await maker.post(`/v1/${kind}`, { ...common, ...input });
    return things[kind].id;
  };
  const characterId = await make('characters', { class: await make('character-classes', DESIGN) });
  await make('teams', { game: { rpg: { members: [{ characterId, name: MARKER }] } } });
  const code = marked(javascript(`function decide() { console.log('${MARKER}') }`), label);
  await make('bots', {
    color: 'teal',
    chassisId: await make('chassis', {}),
    weaponId: await make('weapons', {}),
    programId: await make('programs', { game: 'battleBots', ...code }),
  });
  return things;
}

const keyWith = async (scope: string) =>
  api.withKey((await api.post('/v1/keys', { scopes: [scope] })).secret);
const saveBot = (maker: ApiClient, name: string, more = {}) =>
  maker.post('/v1/bots', { name, ...more });
const unseeded = (home: object, away: object) => ({ game: { battleBots: { home, away } } });
const recordOf = async (kind: string, { id }: { id: string }) =>
  (await api.get(`/v1/${kind}/${id}`)).record;
const logStatus = async (reader: ApiClient, { id }: { id: string }, side = 'HOME') =>
  (await reader.send('GET', `/v1/matches/${id}/program-log?side=${side}`)).status;

let ada: TestUser;
let bob: TestUser;
let hers: Things;
let unowned: Things;
let submitter: ApiClient;
let reader: ApiClient;

beforeAll(async () => {
  ada = await newUser(api, 'Ada');
  bob = await newUser(api, 'Bob');
  hers = await furnish(ada.api, 'Ada');
  unowned = await furnish(api, 'Shared', { metadata: undefined });
  submitter = await keyWith('SUBMIT');
  reader = await keyWith('READ');
});

describe.each(KINDS)('of %s', (kind) => {
  const at = (things: Things) => `/v1/${kind}/${things[kind].id}`;

  test('the owner and a READ key read the whole', async () => {
    const whole = { ownerId: ada.id, owner: { id: ada.id, name: 'Ada' }, withheld: false };

    expect(await ada.api.get(at(hers))).toEqual(hers[kind]);
    expect(await reader.get(at(hers))).toMatchObject({ ...whole, metadata: { note: MARKER } });
    expect(await bob.api.get(at(unowned))).toMatchObject({ owner: null, withheld: false });
  });

  test('another user sees only what names it', async () => {
    const seen = await bob.api.get(at(hers));
    const { id, name, game, color, ownerId, owner, record, victories, defeats } = hers[kind];
    const { createdAt, updatedAt } = hers[kind];

    expect(seen).toEqual({
      ...{ id, name, game, color, ownerId, owner, record, victories, defeats },
      ...{ createdAt, updatedAt, withheld: true },
    });
    expect(await bob.api.all(`/v1/${kind}?ownerId=${ada.id}`)).toEqual([seen]);
  });

  test('a user changes and deletes neither that of another nor an unowned one', async () => {
    for (const things of [hers, unowned]) {
      const before = await api.get(at(things));

      expect((await bob.api.send('PATCH', at(things), { name: 'Mine' })).status).toBe(403);
      expect((await bob.api.send('DELETE', at(things))).status).toBe(403);
      expect(await api.get(at(things))).toEqual(before);
    }
  });

  test('metadata is kept, replaced and removed', async () => {
    const edit = async (changes: object) => (await api.patch(at(unowned), changes)).metadata;

    expect(await edit({ metadata: { a: 1 } })).toEqual({ a: 1 });
    expect(await edit({})).toEqual({ a: 1 });
    expect(await edit({ metadata: null })).toBeNull();
  });
});

describe("another user's things", () => {
  const idOf = (kind: string): string => hers[kind].id;
  const bots = () => [
    { id: idOf('bots') },
    { id: idOf('bots'), name: 'Renamed' },
    { id: unowned.bots.id, programId: idOf('programs') },
    { chassisId: idOf('chassis') },
    { weaponId: idOf('weapons') },
    { programId: idOf('programs'), programRevision: 1 },
    { random: true, program: { hash: hers.programs.hash } },
  ];
  const teams = () => [
    { id: idOf('teams') },
    { members: [{ characterId: idOf('characters') }] },
    party(idOf('character-classes')),
  ];
  const rules = () => [
    { classes: [idOf('character-classes')] },
    { classOverrides: [{ class: idOf('character-classes'), cost: 1 }] },
  ];
  const runsWith = (game: string, side: object, other: object): [string, object][] => {
    const match = { game: { [game]: { home: other, away: side } } };
    return [
      ['matches', match],
      ['matches/batch', { matches: [match] }],
      ['experiments', { ...match, trials: 2 }],
      ['searches', { game: { [game]: { opponents: [side] } } }],
      ['tournaments', { format: 'ROUND_ROBIN', game: { [game]: { entrants: [other, side] } } }],
    ];
  };
  const attempts = (): [string, object][] => [
    ...bots().flatMap((side) => runsWith('battleBots', side, {})),
    ...teams().flatMap((side) => runsWith('rpg', side, FIGHTER)),
    ...rules().flatMap((given): [string, object][] => [
      ['matches', rpgMatch({ random: true }, { random: true }, given)],
      ['searches', { game: { rpg: { rules: given } } }],
      ['entrants/random', { game: { rpg: { rules: given } } }],
    ]),
    ['searches', { game: { battleBots: { arena: { bots: [{ id: idOf('bots') }, {}] } } } }],
    [
      'experiments',
      {
        ...duel({ id: unowned.bots.id }),
        trials: 2,
        sweep: { path: 'home.id', values: [unowned.bots.id, idOf('bots')] },
      },
    ],
  ];
  const REFUSAL = /belongs to (a|another) user|No program with this hash/;

  test('cannot be played by a user or a SUBMIT key, also after a teacher has played them', async () => {
    await api.play(duel({ id: idOf('bots') }, { program: { hash: hers.programs.hash } }));
    // As the editor does, when a teacher tries a student's code.
    await api.play(duel({ program: { language: 'javascript', source: hers.programs.source } }));

    for (const caller of [bob.api, submitter]) {
      for (const [path, input] of attempts()) {
        const { status, body } = await caller.send('POST', `/v1/${path}`, input);

        expect([path, input, status, body.detail]).toEqual([
          ...[path, input, 400],
          expect.stringMatching(REFUSAL),
        ]);
        expect(JSON.stringify(body)).not.toMatch(SECRETS);
      }
    }
  });

  test('cannot be validated without MANAGE', async () => {
    const sides = [
      ...bots().flatMap((entrant) => ('random' in entrant ? [] : { battleBots: { entrant } })),
      ...teams().map((entrant) => ({ rpg: { entrant } })),
    ];
    for (const game of sides) {
      for (const caller of [bob.api, submitter, reader]) {
        expect(await caller.post('/v1/entrants/validate', { game })).toMatchObject({
          ...{ valid: false, cost: null, points: null, entrant: null },
          faults: [{ path: expect.any(String), message: expect.stringMatching(REFUSAL) }],
        });
      }
      for (const caller of [ada.api, api])
        expect((await caller.post('/v1/entrants/validate', { game })).valid).toBe(true);
    }
  });

  test('cannot be built on, by a teacher either', async () => {
    const builds: [string, object, string][] = [
      ['bots', { chassisId: idOf('chassis') }, 'chassisId'],
      ['bots', { weaponId: idOf('weapons') }, 'weaponId'],
      ['bots', { programId: idOf('programs') }, 'programId'],
      ['characters', { class: idOf('character-classes') }, 'class'],
      ['teams', { game: { rpg: teams()[1] } }, 'game.rpg.members[0].characterId'],
    ];
    for (const [kind, input, path] of builds) {
      const named = { name: 'Copy', ...input };
      const answers = [
        await bob.api.send('POST', `/v1/${kind}`, named),
        await api.send('POST', `/v1/${kind}`, named),
        await api.send('POST', `/v1/${kind}`, { ...named, ownerId: bob.id }),
        await api.send('PATCH', `/v1/${kind}/${unowned[kind].id}`, input),
      ];
      for (const { body } of answers)
        expect(body.errors).toEqual([{ path, message: expect.stringMatching(REFUSAL) }]);
    }
  });

  test('give no file, revision or source', async () => {
    const paths = [
      `bots/${idOf('bots')}/file`,
      `teams/${idOf('teams')}/file`,
      `programs/${idOf('programs')}/revisions`,
    ];
    for (const path of paths) {
      expect((await bob.api.send('GET', `/v1/${path}`)).status).toBe(403);
      expect((await ada.api.send('GET', `/v1/${path}`)).status).toBe(200);
    }
    const query = `{ programRevision(id: "${idOf('programs')}") { source } }`;

    expect((await bob.api.graphqlError(query)).extensions.code).toBe('FORBIDDEN');
    expect((await ada.api.graphql(query)).programRevision.source).toContain(MARKER);
    expect((await reader.graphql(query)).programRevision.source).toBeNull();
    expect(await bob.api.get(`/v1/programs/${idOf('programs')}?revision=1`)).not.toHaveProperty(
      'hash',
    );
    expect((await bob.api.get(`/v1/programs/${unowned.programs.id}`)).source).toBeNull();
  });

  test('have null or a refusal for each withheld field in GraphQL', async () => {
    const ask = (fields: string) => `{ bot(id: "${idOf('bots')}") { ${fields} } }`;

    expect((await bob.api.graphql(ask('color owner { name } programId metadata'))).bot).toEqual({
      ...{ color: 'teal', owner: { name: 'Ada' } },
      ...{ programId: null, metadata: null },
    });
    for (const field of ['tactic', 'points', 'chassis { name }', 'file']) {
      expect(await bob.api.graphqlError(ask(field))).toMatchObject({
        message: expect.stringContaining(field.split(' ')[0]!),
        extensions: { code: 'FORBIDDEN' },
      });
    }
  });

  test('do not show their parts through a filter', async () => {
    const { id: chassisId } = await api.post('/v1/chassis', { name: 'Stock' });
    const { id } = await saveBot(ada.api, 'Stock car', { chassisId });

    expect(await bob.api.all(`/v1/bots?chassisId=${chassisId}`)).toEqual([]);
    expect(await ada.api.all(`/v1/bots?chassisId=${chassisId}`)).toMatchObject([{ id }]);
  });
});

test('lists filter by owner, use and date', async () => {
  const names = async (caller: ApiClient, query: string) =>
    (await caller.all(`/v1/characters?${query}`)).map(({ name }) => name.split(' ')[0]);
  const { createdAt } = hers.characters;

  expect(await names(bob.api, 'usable=true')).toEqual(['Shared']);
  expect(await names(bob.api, 'usable=false')).toEqual(['Ada']);
  expect(await names(ada.api, 'usable=true')).toEqual(['Shared', 'Ada']);
  expect(await names(ada.api, 'usable=false')).toEqual([]);
  expect(await names(reader, 'usable=false')).toEqual(['Ada']);
  expect(await names(api, 'usable=true')).toEqual(['Shared', 'Ada']);
  expect(await names(api, 'usable=false')).toEqual([]);
  expect(await names(api, 'owned=false')).toEqual(['Shared']);
  expect(await names(api, 'owned=true')).toEqual(['Ada']);
  expect(await names(bob.api, `usable=true&ownerId=${ada.id}`)).toEqual([]);
  expect(await names(api, `createdAfter=${createdAt}`)).toEqual(['Shared']);
  expect(await names(api, `createdBefore=${unowned.characters.createdAt}`)).toEqual(['Ada']);
});

describe('saving', () => {
  test('MANAGE saves for a user of its workspace, and a user only for itself', async () => {
    const stranger = await newUser(server.keyless);
    const save = (caller: ApiClient, ownerId: string) =>
      caller.send('POST', '/v1/bots', { name: 'Gift', ownerId });

    expect((await save(api, bob.id)).body).toMatchObject({
      ownerId: bob.id,
      chassis: { ownerId: bob.id },
      weapon: { owner: { name: 'Bob' } },
    });
    expect((await save(bob.api, bob.id)).status).toBe(201);
    expect((await save(bob.api, ada.id)).status).toBe(403);
    for (const ownerId of [stranger.id, 'nobody'])
      expect((await save(api, ownerId)).body.errors).toMatchObject([{ path: 'ownerId' }]);
  });

  test("an edit of a user's bot copies an unowned part, even as its last holder", async () => {
    const model = await saveBot(api, 'Model');
    const { id } = await saveBot(bob.api, 'Clone', { chassisId: model.chassis.id });
    await api.delete(`/v1/bots/${model.id}`);
    const { chassis } = await bob.api.patch(`/v1/bots/${id}`, { chassis: { radius: 0.3 } });

    expect(chassis).toMatchObject({ ownerId: bob.id, radius: 0.3 });
    expect(chassis.id).not.toBe(model.chassis.id);
  });

  test('a teacher is told whose thing keeps an unowned one from being deleted', async () => {
    const program = await saveProgram(api, 'Starter', IDLE);
    const { id } = await saveBot(bob.api, 'Starter bot', { programId: program.id });

    expect((await api.send('DELETE', `/v1/programs/${program.id}`)).body).toMatchObject({
      code: 'IN_USE',
      detail: `The program "Starter" is used by bot "Starter bot" (${id}) of the user "Bob". Change or delete those first.`,
    });
    await bob.api.delete(`/v1/bots/${id}`);
    await api.delete(`/v1/programs/${program.id}`);
  });

  test('a user saves the MegaBot of its own search', async () => {
    const game = { battleBots: { arena: { bots: [{}, { tactic: 'KITE' }], duels: 2 } } };
    const { id } = await bob.api.post('/v1/searches?wait=30', { game });

    expect((await bob.api.post(`/v1/searches/${id}/mega-bot`)).ownerId).toBe(bob.id);
    expect((await ada.api.send('POST', `/v1/searches/${id}/mega-bot`)).status).toBe(404);
  });
});

describe('what a user submits', () => {
  test('is not rated, and counts only for its own', async () => {
    const [own, other] = [await saveBot(bob.api, 'Own'), await saveBot(api, 'Sparring')];
    const entrants = [{ id: own.id }, { id: other.id }];
    const match = await bob.api.play(unseeded(entrants[0]!, entrants[1]!));
    const tournament = await bob.api.post('/v1/tournaments?wait=30', {
      ...{ format: 'ROUND_ROBIN', matchesPerPairing: 2 },
      game: { battleBots: { entrants } },
    });
    const unrated = { rated: false, unratedReason: expect.stringContaining('A user submitted') };

    expect(tournament).toMatchObject({ status: 'COMPLETED', rated: false });
    expect([match, ...(await bob.api.all(`/v1/matches?parentId=${tournament.id}`))]).toMatchObject(
      Array(3).fill(unrated),
    );
    expect((await recordOf('bots', own)).played).toBe(3);
    expect(await recordOf('bots', other)).toEqual(BLANK);
    expect(await api.all('/v1/leaderboards/battleBots')).toEqual([]);
  });

  test('counts for its own team, and not for an unowned member', async () => {
    const character = await api.post('/v1/characters', { name: 'Hired', class: 'FIGHTER' });
    const roster = { members: [{ characterId: character.id }] };
    const team = await bob.api.post('/v1/teams', rpgTeam('Hirers', roster));
    await bob.api.play(rpgMatch({ id: team.id }, FIGHTER));

    expect((await recordOf('teams', team)).played).toBe(1);
    expect(await recordOf('characters', character)).toEqual(BLANK);
  });
});

test("MANAGE rates users' entrants, and each user sees the whole leaderboard", async () => {
  const sides = [];
  for (const { api: own, name } of [ada, bob])
    sides.push({ id: (await own.post('/v1/teams', rpgTeam(name, FIGHTER))).id });

  expect((await api.play(rpgMatch(sides[0]!, sides[1]!))).rated).toBe(true);
  const lines = await bob.api.all('/v1/leaderboards/rpg');
  expect(lines.map(({ owner }) => owner.name).sort()).toEqual(['Ada', 'Bob']);
  expect(await reader.all('/v1/leaderboards/rpg')).toEqual(lines);
});

describe('programs', () => {
  test("a user reads the log of its own program, and of no unowned one's", async () => {
    const byId = await ada.api.play(duel({ id: hers.bots.id }, { id: unowned.bots.id }));
    const [home, away] = [hers, unowned].map(({ programs: { hash } }) => ({ program: { hash } }));
    const byHash = await ada.api.play(duel(home!, away));

    for (const match of [byId, byHash]) {
      expect(await logStatus(ada.api, match)).toBe(200);
      expect(await logStatus(ada.api, match, 'AWAY')).toBe(403);
      expect(await logStatus(bob.api, match)).toBe(404);
      expect(await logStatus(reader, match)).toBe(403);
    }
  });

  test('a source given in place can be named again only by who gave it', async () => {
    const callers = [ada.api, bob.api, submitter];
    for (const [place, giver] of callers.entries()) {
      const { home } = await giver.play(duel({ program: marked(IDLE, `given ${place}`) }));
      const again = duel({ program: { hash: home.program.hash } });

      expect(await logStatus(giver, await giver.play(again))).toBe(200);
      for (const other of callers.filter((caller) => caller !== giver))
        expect((await other.send('POST', '/v1/matches', again)).status).toBe(400);
    }
  });

  test('two users who wrote the same source each own it', async () => {
    const code = marked(IDLE, 'twins');
    const first = await saveProgram(ada.api, 'Twin', code);
    await saveProgram(bob.api, 'Twin', code);
    await ada.api.delete(`/v1/programs/${first.id}`);
    const byHash = duel({ program: { hash: first.hash } });

    expect(await logStatus(bob.api, await bob.api.play(byHash))).toBe(200);
    expect((await ada.api.send('POST', '/v1/matches', byHash)).status).toBe(400);
  });
});

describe('in a league', () => {
  test("a rival's hash plays nothing, and each reads only the log of its own code", async () => {
    const league = await newLeague(api, { finalSize: 0 });
    const host = await league.entered('Host', { program: marked(IDLE, 'host') });
    const guest = await league.entered('Guest', { programId: unowned.programs.id });
    await league.settled();
    const challenge = await guest.api.post(`${league.path}/challenges?wait=30`, {
      opponentId: host.id,
    });
    const ladder = await guest.api.all(`/v1/matches?entryId=${guest.entry.id}`);

    for (const match of [challenge, ladder[0]]) {
      const sides = match.home.userId === host.id ? ['HOME', 'AWAY'] : ['AWAY', 'HOME'];
      const statuses = ({ api: member }: TestUser) =>
        Promise.all(sides.map((side) => logStatus(member, match, side)));

      expect(await statuses(host)).toEqual([200, 403]);
      expect(await statuses(guest)).toEqual([403, 403]);
    }
    const program = { hash: host.entry.program.hash };
    for (const caller of [guest.api, submitter])
      expect((await caller.send('POST', '/v1/matches', duel({ program }))).status).toBe(400);
    await expect(league.enter(guest, { program })).rejects.toThrow('No program with this hash');
    expect(await logStatus(host.api, await host.api.play(duel({ program })))).toBe(200);
  });

  test("the rules cannot list a user's class, which every member would then read", async () => {
    const game = { rpg: { rules: { classes: [hers['character-classes'].id] } } };
    const { body } = await api.send('POST', '/v1/leagues', { name: 'Knights', game });

    expect(body.detail).toContain('belongs to a user');
  });
});

test("deleting a user removes all that it saved, and leaves its rival's results", async () => {
  const leaver = await newUser(api, 'Leaver');
  const things = await furnish(leaver.api, 'Leaver');
  const rival = await saveBot(api, 'Rival');
  const lender = await saveBot(api, 'Lender');
  const { id: weaponId } = await api.post('/v1/weapons', { name: 'Lent' });
  await saveBot(leaver.api, 'Borrower', { chassisId: lender.chassis.id, weaponId });
  await api.delete(`/v1/bots/${lender.id}`);
  const match = await api.play(unseeded({ id: things.bots.id }, { id: rival.id }));
  const standing = async () =>
    (await api.all('/v1/leaderboards/battleBots')).map(({ rank: _rank, ...line }) => line);
  const before = (await standing()).filter(({ id }) => id === rival.id);

  await api.delete(`/v1/users/${leaver.id}`);

  for (const kind of KINDS) expect(await api.all(`/v1/${kind}?ownerId=${leaver.id}`)).toEqual([]);
  const ids = KINDS.map((kind) => `'${things[kind].id}'`).join();
  for (const rows of [
    `records WHERE "entrantId" IN (${ids})`,
    `saved_uses WHERE "userId" IN (${ids})`,
    `program_sources WHERE hash = '${things.programs.hash}'`,
    `chassis WHERE id = '${lender.chassis.id}'`,
  ])
    expect(await server.database.sql(`SELECT * FROM ${rows}`)).toEqual([]);
  await api.delete(`/v1/weapons/${weaponId}`);
  expect(before).toHaveLength(1);
  expect(await standing()).toEqual(before);
  expect(await api.post(`/v1/matches/${match.id}/verify`)).toMatchObject({ verified: true });
});

describe("a user's limits", () => {
  const { api: operator } = useDeployment({
    MAX_USER_THINGS: '3',
    MAX_USER_SOURCE_BYTES: '1048576',
  });
  const statusesOf = async (answers: Promise<{ status: number }>[]) =>
    (await Promise.all(answers)).map(({ status }) => status).sort();

  test('hold for things that are saved at once, and by every way', async () => {
    const { id, api: own } = await newUser(operator);
    const save = () => own.send('POST', '/v1/bots', { name: 'Racer' });

    expect(await statusesOf(Array.from({ length: 6 }, save))).toEqual([
      201, 201, 201, 409, 409, 409,
    ]);
    const [bot] = await own.all(`/v1/bots?ownerId=${id}`);
    await own.patch(`/v1/bots/${bot.id}`, { name: 'Edited', weapon: { damage: 2 } });
    for (const { body } of [
      await own.send('PATCH', `/v1/chassis/${bot.chassis.id}`, { name: 'By itself' }),
      await own.send('POST', '/v1/entrants/import', { text: 'bot,health\nImported,2' }),
      await operator.send('POST', '/v1/weapons', { name: 'Gift', ownerId: id }),
    ])
      expect(body).toMatchObject({ code: 'LIMIT_REACHED', detail: expect.stringContaining('3') });

    expect((await saveBot((await newUser(operator)).api, 'Racer')).withheld).toBe(false);
    await own.delete(`/v1/bots/${bot.id}`);
    expect((await save()).status).toBe(201);
  });

  test('hold for the bytes of all revisions', async () => {
    const { api: own } = await newUser(operator);
    const large = (mark: number) => marked(IDLE, `${mark} ${'é'.repeat(150_000)}`);
    const { id } = await saveProgram(own, 'Large', large(0));
    const revise = (mark: number) => own.send('PATCH', `/v1/programs/${id}`, large(mark));

    expect(await statusesOf([1, 2, 3, 4].map(revise))).toEqual([200, 200, 409, 409]);
    expect((await own.get(`/v1/programs/${id}`)).revision).toBe(3);
    await own.delete(`/v1/programs/${id}`);
    expect((await saveProgram(own, 'Large', large(5))).revision).toBe(1);
  });
});
