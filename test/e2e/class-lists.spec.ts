import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { newLeague } from '../support/leagues.js';
import { useSharedServer } from '../support/shared-server.js';

const { api } = useSharedServer();

const send = (text: string, options = {}) => api.post('/v1/users/import', { text, ...options });
const faultsOf = async (text: string, options = {}) =>
  (await api.send('POST', '/v1/users/import', { text, ...options })).body.errors;
const idsOf = ({ users }: any): string[] => users.map(({ userId }: any) => userId);
const peopleOf = ({ users }: any) => users.map(({ name, externalId }: any) => [name, externalId]);

afterEach(async () => {
  for (const { id } of await api.all('/v1/users')) await api.delete(`/v1/users/${id}`);
});

test('each person becomes a member, with a link that signs in as that person', async () => {
  const league = await newLeague(api);
  const report = await send('name,externalId\nAda,007\nBob,', { leagueId: league.id });

  expect(report).toMatchObject({ created: 2, updated: 0, unchanged: 0, warnings: [] });
  expect(peopleOf(report)).toEqual([
    ['Ada', '007'],
    ['Bob', null],
  ]);
  for (const { userId, url } of report.users) {
    const student = api.withKey(new URL(url).hash.replace('#token=', ''));
    expect((await student.get('/v1/me')).id).toBe(userId);
    expect((await student.get(league.path)).memberCount).toBe(2);
  }
});

test('a dry run tells the same, and stores nothing', async () => {
  const { id: leagueId, path } = await newLeague(api);
  const { importUsers } = await api.graphql(
    'mutation ($input: ImportUsersInput!) { importUsers(input: $input) { created users { name userId url } } }',
    { input: { text: 'name\nAda', leagueId, dryRun: true } },
  );

  expect(importUsers).toEqual({ created: 1, users: [{ name: 'Ada', userId: null, url: null }] });
  expect(await api.all('/v1/users')).toEqual([]);
  expect((await api.get(path)).memberCount).toBe(0);
});

describe('importing again', () => {
  test('makes no twins, also at once and with namesakes, and keeps the earlier links', async () => {
    const list = 'name,id\nAda,1\nSam,\nSam,\nBob,';
    const [first, second] = await Promise.all([send(list), send(list)]);

    expect(idsOf(second)).toEqual(idsOf(first));
    expect(await api.all('/v1/users')).toHaveLength(4);
    expect(first.warnings).toEqual([expect.stringMatching(/^Line 3: "Sam" is listed 2 times/)]);
    for (const { users } of [first, second]) await api.withKey(users[0].token).get('/v1/me');
  });

  test('corrects a name by its id, and adds an id by its name', async () => {
    const first = await send('name,id\nAdda,1\nBob,\nCat,3');
    const second = await send('name,id\nAda,1\nBob,2\nCat,\nAda,4');

    expect(idsOf(second).slice(0, 3)).toEqual(idsOf(first));
    expect(second).toMatchObject({ created: 1, updated: 2, unchanged: 1 });
    expect(peopleOf(second)).toEqual([
      ['Ada', '1'],
      ['Bob', '2'],
      ['Cat', '3'],
      ['Ada', '4'],
    ]);
  });

  test("never takes a name for another class's student, or for one of two users", async () => {
    const [third, fourth] = [
      { leagueId: (await newLeague(api)).id },
      { leagueId: (await newLeague(api)).id },
    ];
    const loose = await send('name\nSam');
    const inThird = await send('name\nSam', third);
    const inFourth = await send('name\nSam', fourth);

    expect(idsOf(inThird)).toEqual(idsOf(loose));
    expect(inFourth).toMatchObject({
      created: 1,
      warnings: [expect.stringContaining('Another league')],
    });
    expect(idsOf(await send('name\nSam', fourth))).toEqual(idsOf(inFourth));
    expect(await faultsOf('name\nSam')).toEqual([
      { path: 'line 2.name', message: expect.stringMatching(/^2 users are called "Sam"/) },
    ]);
    expect(await send('name,id\nSam,9')).toMatchObject({
      created: 1,
      warnings: [expect.stringContaining('someone else')],
    });
  });
});

test.each([
  ['semicolons, a title and empty rows', '\ufeffPeriod 3;\r\nName;Student ID\r\n;\r\nZoë Ng;7\r\n'],
  ['a name in two columns', 'Last name\tFirst name\tGrade\tID\nNg\tZoë\t9\t7'],
  ['"name" beside a surname', 'Name,Surname,E-mail\nZoë,Ng,7'],
  ['its headings again', 'name,id\n" Zoë  Ng ",7\nName,ID'],
])('a list with %s is read', async (_what, text) => {
  expect(peopleOf(await send(text, { dryRun: true }))).toEqual([['Zoë Ng', '7']]);
});

test('a file is taken as the body, in Windows-1252 or as a workbook', async () => {
  const upload = (bytes: Buffer) =>
    api
      .with({ 'content-type': 'application/octet-stream' })
      .post('/v1/users/import?dryRun=true', bytes);
  // A sheet of bots, with the heading of their names changed.
  const parts = unzipSync(readFileSync(new URL('../sheets/bots.xlsx', import.meta.url)));
  const texts = 'xl/sharedStrings.xml';
  parts[texts] = strToU8(strFromU8(parts[texts]!).replace('>Bot<', '>Student<'));

  expect(peopleOf(await upload(Buffer.from('name\nZoë', 'latin1')))).toEqual([['Zoë', null]]);
  expect(peopleOf(await upload(Buffer.from(zipSync(parts))))).toEqual([
    ['Grinder', null],
    ['Señor Zap', null],
  ]);
});

test('every bad row is named, and then nobody is stored', async () => {
  const text = `name,id\nAda,1\n,2\nBob,1\nNg, Zoë,4\n${'x'.repeat(101)},5\n---`;

  expect(await faultsOf(text)).toEqual([
    { path: 'line 3.name', message: 'Is required.' },
    { path: 'line 4.externalId', message: '"1" is on line 2 too.' },
    { path: 'line 5', message: expect.stringContaining('has no heading') },
    { path: 'line 6.name', message: expect.stringContaining('100') },
    { path: 'line 7.name', message: '"---" has no letter or digit.' },
  ]);
  expect(await api.all('/v1/users')).toEqual([]);
});

test.each([
  ['Ada\nBob', /No row of headings/],
  ['name\n', /nobody below/],
  ['name,Name\nAda,Ng', /Two columns/],
  [`name${'\nAda'.repeat(1001)}`, /at most 1000 people/],
])('a list that cannot be read says why (%#)', async (text, message) => {
  expect(await faultsOf(text)).toMatchObject([{ message: expect.stringMatching(message) }]);
});
