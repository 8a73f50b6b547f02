import { importer, warningsOf } from '../support/importing.js';
import { IDLE, KITER, marked, saveProgram } from '../support/program-inputs.js';
import { party, rpgTeam } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';

const { api } = useSharedServer();
const { report, faults, saved } = importer(api);

describe.each([
  {
    game: 'battleBots',
    resource: 'bots',
    heading: 'bot',
    input: (name: string) => ({ name }),
  },
  {
    game: 'rpg',
    resource: 'teams',
    heading: 'team',
    input: (name: string) => rpgTeam(name, party('MAGE', 'FIGHTER')),
  },
])('a sheet of $resource', ({ game, resource, heading, input }) => {
  const sheet = (headings: string, cells: string) =>
    `game,${heading},${headings}\n${game},${cells}`;
  const save = (name: string, programId?: string) =>
    api.post(`/v1/${resource}`, { ...input(name), programId });
  const programOf = async (name: string) => (await saved(name, resource)).programId;

  test('has columns for programs only if one has a program, and round-trips unchanged', async () => {
    const exported = () => api.get(`/v1/entrants/export?game=${game}`);
    await save('Plain');
    expect(await exported()).not.toContain('program');

    const twins = [
      await saveProgram(api, '=Twin', KITER, game),
      await saveProgram(api, '=Twin', KITER, game),
    ];
    for (const [place, { id }] of twins.entries()) await save(`Puppet ${place}`, id);
    const file = await exported();
    const { entrants } = await report(file);

    expect(file).toContain('program,programRevision,programHash');
    expect(file).toContain(`'=Twin,1,${twins[0].hash}`);
    expect(entrants.map(({ unchanged }: any) => unchanged)).toEqual([true, true, true]);
    expect(entrants.flatMap(warningsOf).filter((one: string) => one.includes('Twin'))).toEqual([]);
    expect(await exported()).toBe(file);
  });

  test('gives a program by name, keeps it without the column, and clears it by an empty cell', async () => {
    const { id } = await saveProgram(api, 'Brain', IDLE, game);
    await save('Changer');

    const { entrants } = await report(sheet('Program', 'Changer,brain'));
    expect(entrants[0].changes).toContainEqual({
      field: 'program',
      player: null,
      from: null,
      to: 'Brain',
    });
    await report(sheet('color', 'Changer,red'));
    expect(await programOf('Changer')).toBe(id);

    const cleared = await report(sheet('program,programRevision', 'Changer,,1'));
    expect(warningsOf(cleared.entrants[0])).toContainEqual(expect.stringContaining('passed over'));
    expect(await programOf('Changer')).toBeNull();
  });

  test('warns of another revision, and tells namesakes apart by the hash', async () => {
    await saveProgram(api, 'Same', IDLE, game);
    const { id, hash } = await saveProgram(api, 'Same', marked(IDLE, 'second'), game);
    await save('Chooser');
    const file = sheet('program,programHash', `Chooser,Same,${hash}`);

    expect(await faults(sheet('program', 'Chooser,Same'))).toEqual([
      'line 2.program: 2 saved programs are called "Same". Rename all but one.',
    ]);
    await report(file);
    await api.patch(`/v1/programs/${id}`, KITER);

    expect(warningsOf((await report(file)).entrants[0])).toContain(
      '2: The sheet describes another revision of "Same". What plays is its latest, revision 2.',
    );
    expect(await programOf('Chooser')).toBe(id);
  });

  test('is refused if it names no program of its game', async () => {
    await saveProgram(api, 'Stranger', IDLE, 'turboTag');

    expect(await faults(sheet('program', 'Lost,Stranger'))).toEqual([
      expect.stringMatching(/^line 2\.program: No saved program of this game is called "Stranger"/),
    ]);
  });
});
