import type { ApiClient } from '../support/api-client.js';
import { importer, warningsOf } from '../support/importing.js';
import { IDLE, marked, saveProgram } from '../support/program-inputs.js';
import { party, rpgTeam } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';
import { newUser, type TestUser } from '../support/users.js';

const { api } = useSharedServer();
const GAMES = ['battleBots', 'rpg'];
const KINDS = ['bots', 'chassis', 'weapons', 'teams'];

let ada: TestUser;
let bob: TestUser;
const made: Record<string, Record<string, any>> = {};

const exported = (caller: ApiClient, game: string) =>
  caller.get(`/v1/entrants/export?game=${game}`);
const everything = (query = '') => Promise.all(KINDS.map((kind) => api.all(`/v1/${kind}${query}`)));
const botWith = ({ id }: { id: string }) => api.get(`/v1/bots/${id}`);

/** Each maker gives the same names to things of its own. */
async function furnish(maker: ApiClient, label: string) {
  const design = { name: 'Knight', cost: 100, health: 50, strength: 5, abilities: ['STRIKE'] };
  const knight = await maker.post('/v1/character-classes', design);
  const program = await saveProgram(maker, 'Brain', marked(IDLE, label));
  const chassis = await maker.post('/v1/chassis', { name: 'Hull' });
  const parts = { chassisId: chassis.id, weapon: { name: `${label} gun` }, programId: program.id };
  const bot = await maker.post('/v1/bots', { name: 'Tank', ...parts, metadata: { label } });
  const roster = { members: [{ class: knight.id, name: `${label} rider` }] };
  await maker.post('/v1/teams', rpgTeam('Reds', roster));
  made[label] = { knight, program, chassis, bot };
}

beforeAll(async () => {
  ada = await newUser(api, 'Ada');
  bob = await newUser(api, 'Bob');
  await furnish(ada.api, 'Ada');
  await furnish(api, 'Shared');
  await furnish(bob.api, 'Bob');
  // Built on unowned things that have the names of her own.
  const { chassis, program, knight } = made.Shared!;
  await ada.api.post('/v1/bots', { name: 'Loan', chassisId: chassis.id, programId: program.id });
  await ada.api.post('/v1/teams', rpgTeam('Loan', party(knight.id)));
});

test.each(GAMES)("a user's export of %s has its own and the unowned", async (game) => {
  const sheet = await exported(ada.api, game);

  expect(sheet).toMatch(/Ada (gun|rider)/);
  expect(sheet).toMatch(/Shared (gun|rider)/);
  expect(sheet).not.toContain('Bob');
  expect(sheet).not.toContain(made.Bob!.program.hash);
});

test.each(GAMES)('no export of %s changes anything when it is imported', async (game) => {
  const reader = api.withKey((await api.post('/v1/keys', { scopes: ['READ'] })).secret);
  const before = await everything();

  expect(await exported(reader, game)).toBe(await exported(api, game));
  const whole = await importer(api).report(await exported(api, game));
  expect(whole.entrants).toMatchObject(Array(4).fill({ action: 'UPDATED', unchanged: true }));
  const own = await importer(ada.api).report(await exported(ada.api, game));
  expect(own.entrants).toMatchObject(Array(2).fill({ action: 'UPDATED', unchanged: true }));
  expect(warningsOf(own)).toEqual([expect.stringMatching(/^3: "\w+" is not yours/)]);
  expect(await everything()).toEqual(before);
});

test("a teacher's row reaches a student's bot only by its savedId", async () => {
  const before = await everything('?owned=true');
  const { entrants } = await importer(api).report('bot,color\nTank,red\nLoan,red');

  expect(entrants).toMatchObject([{ id: made.Shared!.bot.id }, { action: 'CREATED' }]);
  expect((await botWith(entrants[1])).ownerId).toBeNull();
  expect(await everything('?owned=true')).toEqual(before);

  const { bot, program } = made.Bob!;
  await importer(api).report(`bot,weapon,damage,program,savedId\nTank,Pike,2,Brain,${bot.id}`);
  expect(await botWith(bot)).toMatchObject({
    ...{ ownerId: bob.id, programId: program.id, metadata: { label: 'Bob' } },
    weapon: { name: 'Pike', damage: 2, ownerId: bob.id },
  });
});

test("a user's import touches only its own, whatever ids and names it gives", async () => {
  const others = async () =>
    (await everything()).flat().filter(({ ownerId }) => ownerId !== ada.id);
  const before = await others();
  const { entrants } = await importer(ada.api).report(
    'bot,won,weapon,damage,savedId\n' +
      `Tank,7,Bob gun,2,${made.Bob!.bot.id}\n` +
      `Copy,0,Shared gun,3,${made.Shared!.bot.id}`,
  );

  expect(await Promise.all(entrants.map(botWith))).toMatchObject([
    { id: made.Ada!.bot.id, record: { won: 7 }, weapon: { ownerId: ada.id, damage: 2 } },
    { ownerId: ada.id, weapon: { ownerId: ada.id, damage: 3 } },
  ]);
  expect(await others()).toEqual(before);
});

test('a user who alone has an unowned part still gets a copy of it', async () => {
  const frame = await api.post('/v1/chassis', { name: 'Frame' });
  const bot = await bob.api.post('/v1/bots', { name: 'Framed', chassisId: frame.id });
  await importer(bob.api).report('bot,chassis,radius\nFramed,Frame,0.3');

  expect((await botWith(bot)).chassis).toMatchObject({ ownerId: bob.id, radius: 0.3 });
  expect(await api.get(`/v1/chassis/${frame.id}`)).toEqual(frame);
});

test("a name means the importer's own thing, and failing that an unowned one", async () => {
  const newcomer = await newUser(api, 'Cy');
  for (const [caller, label] of [
    [bob.api, 'Bob'],
    [newcomer.api, 'Shared'],
    [api, 'Shared'],
  ] as const) {
    const { chassis, program, knight } = made[label]!;
    const [bot] = (await importer(caller).report('bot,chassis,program\nNew,Hull,Brain')).entrants;
    const [team] = (await importer(caller).report('team,class\nNew,Knight')).entrants;

    expect(await botWith(bot)).toMatchObject({ chassis, programId: program.id });
    expect((await api.get(`/v1/teams/${team.id}`)).roster.rpg.members[0].class).toBe(knight.id);
  }
});

test("a row cannot name another user's class or program", async () => {
  await saveProgram(bob.api, 'Private', IDLE);

  expect(await importer(ada.api).faults('bot,program\nThief,Private')).toEqual([
    expect.stringContaining('No saved program of this game is called "Private"'),
  ]);
  expect(await importer(ada.api).faults(`team,class\nThief,${made.Bob!.knight.id}`)).toEqual([
    expect.stringContaining('belongs to another user'),
  ]);
});
