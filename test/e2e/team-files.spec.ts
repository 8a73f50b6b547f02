import iconv from 'iconv-lite';
import { importer } from '../support/importing.js';
import { party, rpgMatch, rpgTeam } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';

const { api } = useSharedServer();

const { send, faults: faultsOf } = importer(api);

async function importOne(sheet: string | Buffer, resource = 'teams') {
  const { status, body } = await send(sheet);
  expect({ status, body }).toMatchObject({ status: 200, body: { entrants: [{}] } });
  const { updatedAt, ...saved } = await api.get(`/v1/${resource}/${body.entrants[0].id}`);
  return saved;
}

const named = (name: string, resource = 'teams') =>
  api.all(`/v1/${resource}?name=${encodeURIComponent(name)}`);

describe('a file as people save it', () => {
  const CLEAN =
    'team,color,won,lost,player,class,row\nCafé €,teal,3,1,Zoë,MAGE,BACK\nCafé €,,,,Ulf,ARCHMAGE,\n';
  let clean: any;
  beforeAll(async () => (clean = await importOne(CLEAN)));

  test('a clean one gives the team and its record', () => {
    expect(clean).toMatchObject({
      name: 'Café €',
      game: 'rpg',
      color: 'teal',
      record: { played: 4, won: 3, lost: 1, drawn: 0 },
      roster: {
        rpg: {
          members: [
            { name: 'Zoë', class: 'MAGE', row: 'BACK' },
            { name: 'Ulf', class: 'ARCHMAGE', row: null },
          ],
        },
      },
    });
  });

  test.each<[string, string | Buffer]>([
    ['semicolons', CLEAN.replaceAll(',', ';')],
    ['tabs', CLEAN.replaceAll(',', '\t')],
    ['a byte order mark', `\ufeff${CLEAN}`],
    ['UTF-16', iconv.encode(CLEAN, 'utf16le', { addBOM: true })],
    ['big-endian UTF-16 with no mark', iconv.encode(CLEAN, 'utf16be')],
    ['Windows-1252', iconv.encode(CLEAN, 'windows1252')],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['CR', CLEAN.replaceAll('\n', '\r')],
    [
      'letter case',
      CLEAN.replace('team,color', 'TEAM,Colour')
        .replace('ARCHMAGE', 'Arch Mage')
        .replace('BACK', 'back'),
    ],
    ['stray spaces', CLEAN.replaceAll(',', ' ,\u00a0')],
    ['quotes', CLEAN.replace(/[^,\n]+/g, ' "$&" ')],
    ['empty rows and columns', `\n${CLEAN.replaceAll('\n', ',,\n,,,\n\n')}`],
    ['a title', `Class 7b, "spring term\nsep=,\n${CLEAN}`],
    ['notes', CLEAN.replace('row\n', 'row,Remarks\n').replace('BACK', 'BACK,late')],
    ['the team named once', CLEAN.replace('\nCafé €,,', '\n,,')],
    ['the headings repeated', CLEAN.replace('\nCafé €,,', `\n${CLEAN.split('\n')[0]}\nCafé €,,`)],
  ])('one with %s gives the same', async (_form, sheet) => {
    await api.patch(`/v1/teams/${clean.id}`, { color: null, game: { rpg: party('BARD') } });

    expect(await importOne(sheet)).toEqual(clean);
  });

  test('GraphQL takes its bytes', async () => {
    const base64 = iconv.encode(CLEAN, 'windows1252').toString('base64');
    const query =
      'mutation ($input: ImportEntrantsInput!) { importEntrants(input: $input) { entrants { id action } } }';

    const { importEntrants } = await api.graphql(query, { input: { base64 } });

    expect(importEntrants.entrants).toEqual([{ id: clean.id, action: 'UPDATED' }]);
  });
});

describe('import', () => {
  test('reports every bad row at once, and stores nothing', async () => {
    const faults = await faultsOf(
      [
        'team,color,won,played,class,row',
        'Fine,,,,Mage,',
        'Bad,mauvish,x,,Wizard,',
        ',,,,Mage,sideways',
        ',,,,Mage,,extra',
        'Sums,,2,1,Mage,',
      ].join('\n'),
    );

    expect(faults).toEqual([
      expect.stringMatching(/^line 3.won: "x" is not a whole number/),
      expect.stringMatching(/^line 3.class: Unknown class "Wizard"/),
      expect.stringMatching(/^line 3.color: Must be a CSS colour/),
      expect.stringMatching(/^line 4.row: "sideways" is not one of FRONT/),
      expect.stringMatching(/^line 5: "extra" is under no heading/),
      expect.stringMatching(/^line 6.played: Is 1, but won, lost and drawn add up to 2/),
    ]);
    expect(await named('Fine')).toEqual([]);
  });

  test.each([
    ['', /^line 1: Found no row of headings/],
    ['team,class\n', /^line 1: There are no rows/],
    ['team,class,mood\nA,Mage,glum', /^line 1: Unknown column "mood"/],
    ['team,class,won,wins\nA,Mage,1,1', /^line 1.won: Two columns/],
    ['team,class\n,Mage', /^line 2.team: Is required/],
    ['team,class\nA,Mage\n"B,Mage\nC,Mage', /^line 3: A quotation mark/],
    ['team,class,won\nA,Mage,1\nA,Mage,2', /^line 3.won: Is "2" here, but "1"/],
    ['A,Mage,1,2\nteam,class,won,lost\nB,Mage,1,2', /^line 1: This looks like a row of data/],
    ['team,game,class\nA,chess,Mage', /^line 2.game: "chess" is not one of rpg/],
    ['team,player,class\nA,N\0L,Mage', /^line 2.player: Must not contain control/],
    ['team,role\nA,defender', /^line 1: This sheet could be for captureTheFlag or turboTag/],
    ['team,role,sprinter\nA,defender,maybe', /^line 2.sprinter: /],
  ])('refuses %j', async (sheet, fault) => {
    expect(await faultsOf(sheet)).toEqual([expect.stringMatching(fault)]);
  });

  test('a dry run tells what would happen, and changes nothing', async () => {
    const saved = await api.post('/v1/teams', rpgTeam('Old', party('BARD')));

    const { body } = await send('team,class,won\nOLD,Mage,9\nNew,Mage,', '?dryRun=true');

    expect(body).toMatchObject({
      game: 'rpg',
      dryRun: true,
      entrants: [
        { id: saved.id, name: 'OLD', line: 2, action: 'UPDATED' },
        { id: null, name: 'New', line: 3, action: 'CREATED' },
      ],
    });
    expect(await api.get(`/v1/teams/${saved.id}`)).toEqual(saved);
    expect(await named('New')).toEqual([]);
  });

  test('an update keeps the record and colour that the sheet does not give', async () => {
    await importOne('team,class,color,played,wins,losses\nKeep,Mage,red,5,2,1');

    expect(await importOne('team,class\nKeep,Bard')).toMatchObject({
      color: 'red',
      record: { played: 5, won: 2, lost: 1, drawn: 2 },
      roster: { rpg: party('BARD') },
    });
  });

  test('does not guess between saved teams of one name', async () => {
    for (const name of ['Twins', 'Twins'])
      await api.post('/v1/teams', rpgTeam(name, party('BARD')));

    expect(await faultsOf('team,class\nTwins,Mage')).toEqual([
      expect.stringMatching(/2 saved ones are called/),
    ]);
  });
});

describe('export', () => {
  /** Imports the team's own file over a changed team, and expects the team back. */
  async function expectRoundTrip(id: string, otherRoster: object) {
    const { updatedAt, ...team } = await api.get(`/v1/teams/${id}`);
    const file = await api.get(`/v1/teams/${id}/file`);
    await api.patch(`/v1/teams/${id}`, { color: 'black', game: otherRoster });
    expect(await importOne(file)).toEqual(team);
    return file;
  }

  test('has the current record, and names stay text', async () => {
    const names = ['=SUM(A1)', "'=1", '+1', '@x', '-', 'a,b;"c"', '0012'];
    const members = names.map((name) => ({ name, class: 'FIGHTER' }));
    const { id } = await api.post('/v1/teams', rpgTeam('=SUM(A1)', { members }));
    await api.play(rpgMatch({ id }, party('BARD'), { exactGold: false }));

    const file = await expectRoundTrip(id, { rpg: party('BARD') });

    expect(file.split('\r\n')[1]).toBe("'=SUM(A1),rpg,,1,1,0,0,'=SUM(A1),Fighter,,");
    expect(file).not.toMatch(/(^|,)"?[=+@-]/m);
    expect((await api.graphql(`{ team(id: "${id}") { file } }`)).team.file).toBe(file);
  });

  test('keeps saved characters and classes', async () => {
    const troll = await api.post('/v1/character-classes', {
      name: 'Troll',
      cost: 5,
      health: 5,
      strength: 5,
      abilities: ['STRIKE'],
    });
    const { id: characterId } = await api.post('/v1/characters', { name: 'Grum', class: troll.id });
    const members = [
      { characterId },
      { characterId, name: 'Alias' },
      { class: troll.id, row: 'BACK' },
    ];
    const { id } = await api.post('/v1/teams', rpgTeam('Bridge', { members }));

    expect(await expectRoundTrip(id, { rpg: party('BARD') })).toContain(
      `Grum,Troll,${characterId}`,
    );
  });

  test.each([
    [
      'captureTheFlag',
      {
        players: [
          { name: 'Cat', role: 'SCOUT', sprinter: true },
          { role: 'RAIDER', sprinter: false },
        ],
      },
    ],
    ['captureTheFlag', { players: [] }],
    ['captureTheFlag', { size: 24 }],
    ['turboTag', { players: [{ name: 'Cat', speed: 8, agility: 2 }, {}] }],
    ['turboTag', { size: 9 }],
  ])('gives back a team of %s: %j', async (game, roster) => {
    const { id } = await api.post('/v1/teams', {
      name: JSON.stringify(roster),
      color: '#123456',
      game: { [game]: roster },
    });

    expect(await expectRoundTrip(id, { [game]: { size: 6 } })).toContain(game);
  });

  test("of a whole game's teams imports as updates", async () => {
    const { body } = await send(await api.get('/v1/entrants/export?game=captureTheFlag'));

    expect(body.entrants.map(({ action }: any) => action)).toEqual([
      'UPDATED',
      'UPDATED',
      'UPDATED',
    ]);
  });
});

describe('bots', () => {
  test('share the parts that they name, and come back from their files', async () => {
    const { body } = await send(
      'Bot;Tactic;Health;Radius;Weapon;Damage;Accuracy;Recharge;Victories\nZap;kite;3;0,75;Beam;5;60%;5;2\nZip;;;;beam;;;;\n',
    );
    const [zap, zip] = await Promise.all(
      body.entrants.map(({ id }: any) => api.get(`/v1/bots/${id}`)),
    );

    expect(zap).toMatchObject({
      tactic: 'KITE',
      victories: 2,
      chassis: { health: 3, radius: 0.75 },
      weapon: { name: 'Beam', damage: 5, accuracyPercent: 60 },
    });
    expect(zip.weapon.id).toBe(zap.weapon.id);

    const file = await api.get(`/v1/bots/${zap.id}/file`);
    await api.patch(`/v1/bots/${zap.id}`, { tactic: 'HOLD' });
    const { updatedAt, ...again } = await importOne(file, 'bots');
    expect({ ...zap, updatedAt: undefined }).toEqual(again);
  });

  test('a bot that gives nothing is the default one', async () => {
    const { home, config } = await api.play({
      game: { battleBots: { home: { name: 'Plain' }, away: {} } },
    });

    expect(home.name).toBe('Plain');
    expect(config.away).toMatchObject({ chassis: { health: 1 }, weapon: { damage: 1 } });
  });

  test('an illegal one is refused with its points', async () => {
    expect(await faultsOf('bot,health,damage\nOk,2,2\nHog,5,5\nOk,1,1\nLow,0,1')).toEqual([
      expect.stringMatching(/^line 3.*8 points/),
      expect.stringMatching(/^line 4.bot: "Ok" is already on line 2/),
      expect.stringMatching(/^line 5.health: Must be a whole number from 1/),
    ]);
  });

  test('rows that disagree on a part are refused', async () => {
    expect(await faultsOf('bot,weapon,damage\nA,Saw,2\nB,Saw,3')).toEqual([
      expect.stringMatching(/^line 3.damage: .*line 2/),
    ]);
  });
});
