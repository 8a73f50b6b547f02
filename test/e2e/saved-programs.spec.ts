import { createHash } from 'node:crypto';
import { GAMES } from '../../src/games/registry.js';
import {
  duel,
  IDLE,
  javascript,
  KITER,
  marked,
  python,
  saveProgram,
} from '../support/program-inputs.js';
import { party, rpgTeam } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';

const server = useSharedServer();
const { api, database } = server;
const BROKEN = javascript('function decide(s) {\n  return { face: s.enemy,, };\n}');

const hashOf = ({ language, source }: typeof IDLE) =>
  createHash('sha256').update(`${language}\n${source}`).digest('hex');
const copiesOf = async (code: typeof IDLE) =>
  (await database.sql(`SELECT 1 FROM program_sources WHERE hash = '${hashOf(code)}'`)).length;
const refusal = async (method: string, path: string, body?: unknown) =>
  (await api.send(method, path, body)).body;

describe('revisions', () => {
  test('a changed source or language is a new one, and each stays readable', async () => {
    const program = await saveProgram(api, 'Kiter', IDLE);
    const path = `/v1/programs/${program.id}`;
    const snake = python('def decide(s): pass');
    expect(program).toMatchObject({ ...IDLE, game: 'battleBots', revision: 1, hash: hashOf(IDLE) });

    expect(await api.patch(path, { name: 'Kite' })).toMatchObject({ ...IDLE, revision: 1 });
    expect(await api.patch(path, IDLE)).toMatchObject({ name: 'Kite', revision: 1 });
    expect(await api.patch(path, { language: 'typescript' })).toMatchObject({ revision: 2 });
    expect(await api.patch(path, snake)).toMatchObject({ ...snake, revision: 3 });

    const revisions = await api.all(`${path}/revisions?first=2`);
    expect(revisions.map(({ revision, language }) => `${revision} ${language}`)).toEqual([
      '3 python',
      '2 typescript',
      '1 javascript',
    ]);
    expect(await api.get(`${path}?revision=1`)).toMatchObject({ ...IDLE, revision: 1 });
    expect((await refusal('GET', `${path}?revision=4`)).code).toBe('NOT_FOUND');
    expect(
      await api.graphql(`{
        program(id: "${program.id}") { revision source }
        programRevision(id: "${program.id}", revision: 1) { source }
      }`),
    ).toEqual({
      program: { revision: 3, source: snake.source },
      programRevision: { source: IDLE.source },
    });
  });

  test('edits at the same time each get a number, unless they name what they read', async () => {
    const { id, updatedAt } = await saveProgram(api, 'Busy', IDLE);
    const edit = (query: string, marks: string[]) =>
      Promise.all(
        marks.map((mark) => refusal('PATCH', `/v1/programs/${id}${query}`, marked(IDLE, mark))),
      );

    const guarded = await edit(`?ifUpdatedAt=${updatedAt}`, ['a', 'b']);
    const free = await edit('', ['c', 'd', 'e']);

    expect(guarded.map((one) => one.code ?? one.revision).sort()).toEqual([2, 'STALE_UPDATE']);
    expect(free.map(({ revision }) => revision).sort()).toEqual([3, 4, 5]);
  });

  test('there is a last one', async () => {
    const { id } = await saveProgram(api, 'Old', IDLE);
    await database.sql(`UPDATE programs SET revision = 10000 WHERE id = '${id}'`);
    await database.sql(`UPDATE program_revisions SET revision = 10000 WHERE "programId" = '${id}'`);

    expect((await refusal('PATCH', `/v1/programs/${id}`, KITER)).code).toBe('LIMIT_REACHED');
  });

  test('a side plays the latest, or the one that it names', async () => {
    const { id: programId } = await saveProgram(api, 'Twice', IDLE);
    await api.patch(`/v1/programs/${programId}`, KITER);

    const match = await api.play(duel({ programId }, { programId, programRevision: 1 }));
    const { errors } = await refusal(
      'POST',
      '/v1/matches',
      duel({ programId, programRevision: 3 }),
    );

    const named = { name: 'Twice', language: 'javascript' };
    expect(match.home.program).toEqual({ ...named, revision: 2, hash: hashOf(KITER) });
    expect(match.config.away.program).toEqual({ ...named, revision: 1, hash: hashOf(IDLE) });
    expect(errors).toEqual([
      {
        path: 'game.battleBots.home.programRevision',
        message: 'The program "Twice" has no revision 3. Its latest is 2.',
      },
    ]);
  });
});

test('a source keeps every character, and a list has none of it', async () => {
  const code = marked(IDLE, 'ä 🐍 \0 \t"\\\r\n');
  const { id } = await saveProgram(api, 'Odd', code, 'turboTag');
  const { source, ...summary } = await api.get(`/v1/programs/${id}`);

  expect(source).toBe(code.source);
  expect(await api.all('/v1/programs?game=turboTag')).toEqual([summary]);
});

describe('a source that cannot play', () => {
  const fault = { line: 2, column: expect.any(Number), message: expect.stringMatching(/^Line 2/) };
  const input = { name: 'Broken', game: 'battleBots', ...BROKEN };

  test('is refused with its line and column, in both APIs', async () => {
    const { id } = await saveProgram(api, 'Whole', IDLE);
    const inPlace = duel({}, { program: BROKEN });
    const ask = async (operation: string, type: string, sent: object) => {
      const query = `mutation ($input: ${type}!) { ${operation}(input: $input) { id } }`;
      return (await api.graphqlError(query, { input: sent })).extensions;
    };

    for (const [path, answer] of [
      ['source', await refusal('POST', '/v1/programs', input)],
      ['source', await refusal('PATCH', `/v1/programs/${id}`, { source: BROKEN.source })],
      ['source', await ask('createProgram', 'CreateProgramInput', input)],
      ['game.battleBots.away.program.source', await refusal('POST', '/v1/matches', inPlace)],
      ['game.battleBots.away.program.source', await ask('submitMatch', 'MatchInput', inPlace)],
    ]) {
      expect(answer).toMatchObject({ status: 400, errors: [{ path, ...fault }] });
    }
    expect((await api.get(`/v1/programs/${id}`)).revision).toBe(1);
  });

  test('is the answer of a validation', async () => {
    const validate = (code: object) => api.post('/v1/programs/validate', { game: 'rpg', ...code });
    const side = { game: { battleBots: { entrant: { program: BROKEN } } } };

    expect(await validate(IDLE)).toEqual({ valid: true, errors: [] });
    expect(await validate(BROKEN)).toMatchObject({ valid: false, errors: [fault] });
    expect((await validate(python('x = 1'))).errors[0].message).toContain('decide');
    expect(await api.post('/v1/entrants/validate', side)).toMatchObject({ faults: [fault] });
  });
});

test('one request may give 64 different sources, each as often as it likes', async () => {
  const batch = (count: number) => ({
    matches: [
      ...Array.from({ length: 70 }, (_, at) => duel({ program: marked(IDLE, at % count) })),
      duel({ id: 'nothing' }),
    ],
  });

  expect((await refusal('POST', '/v1/matches/batch', batch(65))).code).toBe('TOO_MUCH_WORK');
  expect((await refusal('POST', '/v1/matches/batch', batch(64))).errors).toMatchObject([
    { path: 'matches[70].game.battleBots.home.id' },
  ]);
});

describe('a saved bot or team', () => {
  test('is played by its program, which it keeps from being deleted', async () => {
    const program = await saveProgram(api, 'Driver', KITER);
    const bot = await api.post('/v1/bots', { name: 'Puppet', programId: program.id });
    const path = `/v1/bots/${bot.id}`;

    expect((await api.play(duel({ id: bot.id }))).home.program.hash).toBe(program.hash);
    expect(await api.patch(path, { color: 'red' })).toMatchObject({ programId: program.id });
    expect(await refusal('DELETE', `/v1/programs/${program.id}`)).toMatchObject({
      code: 'IN_USE',
      detail: expect.stringContaining('bot "Puppet"'),
    });
    expect((await api.get(`/v1/programs/${program.id}`)).source).toBe(KITER.source);

    expect(await api.patch(path, { programId: null })).toMatchObject({ programId: null });
    await api.delete(`/v1/programs/${program.id}`);
    expect((await api.play(duel({ id: bot.id }))).home.program).toBeNull();
  });

  test("takes no other game's program, and nor does a side", async () => {
    const { id: programId } = await saveProgram(api, 'Sage', IDLE, 'rpg');
    const team = await api.post('/v1/teams', { ...rpgTeam('Owls', party('MAGE')), programId });
    const match = await api.play({ game: { rpg: { home: { id: team.id }, away: party('MAGE') } } });
    const message = 'The program "Sage" plays rpg, not battleBots.';

    expect([team.programId, match.home.program.name]).toEqual([programId, 'Sage']);
    expect((await refusal('DELETE', `/v1/programs/${programId}`)).code).toBe('IN_USE');
    expect((await refusal('POST', '/v1/bots', { name: 'Zap', programId })).errors).toEqual([
      { path: 'programId', message },
    ]);
    expect((await refusal('POST', '/v1/matches', duel({ programId }))).errors).toEqual([
      { path: 'game.battleBots.home.programId', message },
    ]);
  });
});

describe('a stored source', () => {
  test('is stored once, and goes with the last revision or run that holds it', async () => {
    const code = marked(IDLE, 'held');
    const program = await saveProgram(api, 'Held', code);
    const matches = [duel({ program: code }, { program: code }), duel({ programId: program.id })];
    const { items } = await api.post('/v1/matches/batch?wait=30', { matches });
    const counts = [await copiesOf(code)];

    for (const path of [
      `matches/${items[0].id}`,
      `programs/${program.id}`,
      `matches/${items[1].id}`,
    ]) {
      await api.delete(`/v1/${path}`);
      counts.push(await copiesOf(code));
    }

    expect(counts).toEqual([1, 1, 1, 0]);
  });

  test('is not left behind by a request that was refused, or only asked', async () => {
    const code = marked(IDLE, 'unwanted');
    const { id, updatedAt } = await saveProgram(api, 'Edited', IDLE);
    await api.patch(`/v1/programs/${id}`, { name: 'Renamed' });

    const answers = [
      await refusal('POST', '/v1/matches', duel({ program: code }, { id: 'nothing' })),
      await refusal('PATCH', `/v1/programs/${id}?ifUpdatedAt=${updatedAt}`, code),
      await api.post('/v1/programs/validate', { game: 'rpg', ...code }),
      await api.post('/v1/entrants/validate', {
        game: { battleBots: { entrant: { program: code } } },
      }),
    ];

    expect(answers.map((one) => one.code ?? one.valid)).toEqual([
      'INVALID_INPUT',
      'STALE_UPDATE',
      true,
      true,
    ]);
    expect(await copiesOf(code)).toBe(0);
  });

  test('is found by its hash, but only in its own workspace', async () => {
    const first = await api.play(duel({ program: { ...marked(KITER, 'mine'), name: 'Mine' } }));
    const again = duel({ program: first.config.home.program });

    expect((await api.play(again)).result).toEqual(first.result);
    expect((await server.keyless.send('POST', '/v1/matches', again)).body.errors).toMatchObject([
      { path: 'game.battleBots.home.program.hash' },
    ]);
  });

  test('never goes from under a run that is submitted as its program is deleted', async () => {
    for (let round = 0; round < 8; round++) {
      const code = marked(IDLE, `race ${round}`);
      const { id, hash } = await saveProgram(api, 'Doomed', code);
      const sides = [{ programId: id }, { program: { hash } }, { program: code }];
      const submit = (side: object) => api.send('POST', '/v1/matches?wait=30', duel(side));
      const [answer] = await Promise.all([
        submit(sides[round % 3]!),
        api.delete(`/v1/programs/${id}`),
      ]);
      const isAccepted = answer.status !== 400;

      expect(answer.body.code ?? answer.body.status).toBe(
        isAccepted ? 'COMPLETED' : 'INVALID_INPUT',
      );
      expect(await copiesOf(code)).toBe(Number(isAccepted));
    }
  });
});

test.each(GAMES)('the guide to $title has starters that are valid', async ({ id: game }) => {
  const { sight, starters } = await api.get(`/v1/games/${game}/program-guide`);

  expect(sight).toContainEqual(expect.objectContaining({ path: 'tick', type: 'number' }));
  for (const language of ['javascript', 'typescript', 'python']) {
    const input = { game, language, source: starters[language] };
    expect(await api.post('/v1/programs/validate', input)).toEqual({ valid: true, errors: [] });
  }
});
