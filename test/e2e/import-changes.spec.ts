import { importer, warningsOf } from '../support/importing.js';
import { party, rpgTeam } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';

const { api } = useSharedServer();
const { report, faults, saved } = importer(api);

const first = async (sheet: string, query = '') => (await report(sheet, query)).entrants[0];
const bot = (name: string) => saved(name, 'bots');
const change = (field: string, from: unknown, to: unknown, player: string | null = null) => ({
  field,
  player,
  from,
  to,
});
const matching = (...patterns: RegExp[]) => patterns.map((one) => expect.stringMatching(one));

async function expectExportToChangeNothing(game: string, resource: string) {
  const before = await api.all(`/v1/${resource}`);
  const { entrants } = await report(await api.get(`/v1/entrants/export?game=${game}`));
  expect(entrants.filter(({ unchanged }: any) => !unchanged)).toEqual([]);
  expect(await api.all(`/v1/${resource}`)).toEqual(before);
}

describe('a saved team', () => {
  const HERONS =
    'team,color,won,lost,drawn,player,role,sprinter\nHerons,red,5,3,2,Ida,raider,yes\n,,,,,Jo,catcher,\n';
  beforeEach(() => report(HERONS));

  test('is reported unchanged by the same sheet, and is not touched', async () => {
    const before = await saved('Herons');

    expect(await first(HERONS)).toMatchObject({ action: 'UPDATED', unchanged: true, changes: [] });
    expect(await saved('Herons')).toEqual(before);
  });

  test.each([
    'team,game,color\nHerons,captureTheFlag,Light Blue',
    'team,color,player,role,sprinter\nHerons,light-blue,,,',
  ])('keeps its players under %j', async (sheet) => {
    const { roster } = await saved('Herons');

    expect((await first(sheet)).changes).toEqual([change('color', 'red', 'lightblue')]);
    expect(await saved('Herons')).toMatchObject({ color: 'lightblue', roster });
  });

  test('keeps the counts, and the values of its players, that have no column', async () => {
    const { changes } = await first('team,wins,player,role\nHerons,6,Jo,catcher\n,,Ida,scout');

    expect(changes).toEqual([
      change('won', 5, 6),
      change('role', 'RAIDER', 'SCOUT', 'Ida'),
      change('order', 'Ida, Jo', 'Jo, Ida'),
    ]);
    expect(await saved('Herons')).toMatchObject({
      record: { won: 6, lost: 3, drawn: 2 },
      roster: { captureTheFlag: { players: [{ name: 'Jo' }, { name: 'Ida', sprinter: true }] } },
    });
  });

  test('is warned of the players that it loses, and that it cannot play', async () => {
    const entrant = await first('team,player,role\nHerons,Jo,catcher\n,Kit,raider');

    expect(entrant.changes).toEqual([
      change('player', 'role RAIDER, sprinter yes', null, 'Ida'),
      change('player', null, 'role RAIDER', 'Kit'),
    ]);
    expect(warningsOf(entrant)).toEqual(matching(/^2: Loses Ida/, /^2: Cannot play.* has 2/));
  });

  test('keeps its record from an older sheet on request, and is warned otherwise', async () => {
    const older = 'team,game,won,lost,drawn\nHerons,captureTheFlag,1,0,0\nEgrets,,2,0,0';

    const kept = await first(older, '?keepRecords=true');
    expect(kept.unchanged).toBe(true);
    expect((await saved('Herons')).record.won).toBe(5);
    expect((await saved('Egrets')).record.won).toBe(2);

    expect(warningsOf(await first(older))[0]).toMatch(/back from 5–3–2 to 1–0–0.*keepRecords/);
    expect((await saved('Herons')).record.played).toBe(1);
  });

  test('has the same report in GraphQL', async () => {
    const { importEntrants } = await api.graphql(
      `mutation ($text: String) { importEntrants(input: { text: $text, dryRun: true }) {
        entrants { unchanged changes { field player from to } } warnings { line } } }`,
      { text: HERONS.replace(',5,', ',7,') },
    );

    expect(importEntrants).toEqual({
      entrants: [{ unchanged: false, changes: [change('won', 5, 7)] }],
      warnings: [],
    });
  });
});

test('a player who keeps a team from playing is named', async () => {
  const { warnings } = await first('team,player,speed\nHares,Al,5\n,Flash,9', '?dryRun=true');

  expect(warnings[1].message).toMatch(/^Cannot play under the default rules. Flash: Speed 9/);
});

test('a saved character stays with no characterId column, until its class is changed', async () => {
  const { id } = await api.post('/v1/characters', { name: 'Wren', class: 'MAGE' });
  await api.post('/v1/teams', rpgTeam('Coven', { members: [{ characterId: id, row: 'BACK' }] }));

  expect((await first('team,player,class\nCoven,Wren,mage')).unchanged).toBe(true);
  expect((await first('team,player,class\nCoven,Wren,Bard')).changes).toEqual([
    change('class', 'Mage', 'Bard', 'Wren'),
    change('characterId', id, null, 'Wren'),
  ]);
});

describe('names', () => {
  test('that look alike are one team, with a warning', async () => {
    const names = ['Sea Cats', 'Sea  Cats', 'Sea\u00a0Cats', "Al's Lot-2", 'Al’s Lot–2'];

    const { entrants } = await report(`team,class\n${names.join(',Mage\n')},Mage`);

    expect(entrants.map(({ name }: any) => name)).toEqual(['Sea Cats', "Al's Lot-2"]);
    expect(warningsOf(entrants[1])).toEqual(matching(/^6: "Al’s Lot–2" was taken to be .* line 5/));
    expect((await first('team,class\nAl’s Lot-2,Bard')).id).toBe(entrants[1].id);
  });

  test('that are saved apart stay apart', async () => {
    for (const [name, member] of Object.entries({ Larks: 'MAGE', larks: 'BARD' }))
      await api.post('/v1/teams', rpgTeam(name, party(member)));
    const twin = await api.post('/v1/teams', rpgTeam('Coven', party('FIGHTER')));

    await expectExportToChangeNothing('rpg', 'teams');
    expect(await first(await api.get(`/v1/teams/${twin.id}/file`))).toMatchObject({
      id: twin.id,
      unchanged: true,
    });
    expect((await report('team,class\nLarks,Mage\nlarks,Bard')).entrants).toMatchObject([
      { unchanged: true },
      { unchanged: true },
    ]);
    expect(await faults('team,class\nLARKS,Mage')).toEqual(matching(/2 saved ones/));
  });
});

describe('a bot', () => {
  const PARTS = 'bot,chassis,health,weapon,damage\n';

  test('that is copied from an exported row leaves its original alone', async () => {
    await report('bot,health,damage\nFlea,6,2');
    const flea = await bot('Flea');
    const copied = `${PARTS}Tick,Flea chassis,3,Flea weapon,5`;

    expect(warningsOf(await first(copied))).toEqual(
      matching(/chassis of its own.*"Flea chassis"/, /weapon of its own.*"Flea weapon"/),
    );
    expect(await bot('Tick')).toMatchObject({
      chassis: { name: 'Tick chassis', health: 3 },
      weapon: { name: 'Tick weapon', damage: 5 },
    });
    expect((await report(`${copied}\nFlea,Flea chassis,6,Flea weapon,2`)).entrants).toMatchObject([
      { unchanged: true },
      { unchanged: true },
    ]);
    expect(await bot('Flea')).toEqual(flea);
  });

  test('changes a shared part only with all the bots that have it', async () => {
    await report(`${PARTS}Ant,,5,Pincer,3\nBee,,5,Pincer,`);
    const { id } = (await bot('Ant')).weapon;

    // Each spends all its points, so the chassis must give what the weapon takes.
    const { entrants } = await report(`${PARTS}Ant,,4,Pincer,4\nBee,,4,Pincer,`);
    expect(entrants[1].changes).toEqual([change('health', 5, 4), change('damage', 3, 4)]);
    expect((await bot('Bee')).weapon).toMatchObject({ id, damage: 4 });

    expect(warningsOf(await first('bot,weapon,damage\nAnt,Pincer,2'))).toEqual(
      matching(/weapon of its own/),
    );
    expect((await bot('Ant')).weapon.damage).toBe(2);
    expect((await bot('Bee')).weapon).toMatchObject({ id, damage: 4 });
  });

  test('can swap parts with another', async () => {
    await report('bot,health\nLeft,2\nRight,3');

    await report('bot,chassis\nLeft,Right chassis\nRight,Left chassis');

    expect([(await bot('Left')).chassis.health, (await bot('Right')).chassis.health]).toEqual([
      3, 2,
    ]);
  });

  test('whose name was reused comes back from the export, here and elsewhere', async () => {
    const old = await api.post('/v1/bots', { name: 'Midge', chassis: { health: 2 } });
    await api.patch(`/v1/bots/${old.id}`, { name: 'Old Midge' });
    const reused = await api.post('/v1/bots', { name: 'Midge', chassis: { health: 4 } });

    await expectExportToChangeNothing('battleBots', 'bots');

    const file = await api.get('/v1/entrants/export?game=battleBots');
    for (const { id } of [old, reused]) await api.delete(`/v1/bots/${id}`);
    await report(file);
    expect(await api.get('/v1/entrants/export?game=battleBots')).toBe(file);
  });
});
