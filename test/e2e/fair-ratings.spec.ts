import { eventually } from '../support/eventually.js';
import { party, rpgMatch, rpgTeam } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';

const { api } = useSharedServer();

const save = async (path: string, input: object) => ({ id: (await api.post(path, input)).id });
const saveParty = (name: string, ...classes: string[]) =>
  save('/v1/teams', rpgTeam(name, party(...classes)));
const saveRunners = (name: string, size: number) =>
  save('/v1/teams', { name, game: { captureTheFlag: { size } } });
const played = async (kind: string, { id }: { id: string }) =>
  (await api.get(`/v1/${kind}/${id}`)).record.played;

test('of two identical teams, the one that wins 200 matches at home is not rated apart', async () => {
  const [host, guest] = [await saveParty('Host', 'FIGHTER'), await saveParty('Guest', 'FIGHTER')];
  await api.post('/v1/matches/batch', { matches: Array(200).fill(rpgMatch(host, guest)) });

  await eventually(async () => expect(await played('teams', host)).toBe(200));
  const [first, second] = await api.all('/v1/leaderboards/rpg?division=100 gold');
  expect(first).toMatchObject({ ...host, ratedRecord: { won: 200, lost: 0 } });
  expect(first.rating.low).toBeLessThan(second.rating.high);

  await api.post('/v1/matches/batch', { matches: Array(200).fill(rpgMatch(guest, host)) });
  await eventually(async () => expect(await played('teams', host)).toBe(400));
  expect(await api.all('/v1/leaderboards/rpg?division=100 gold')).toMatchObject(
    Array(2).fill({ rank: 1, rating: { estimate: 1500 } }),
  );
});

test('each cost has a ranking of its own, and a team is in that of its present cost', async () => {
  const rich = Array(12).fill('FIGHTER');
  const teams = [];
  for (const classes of [rich, ['MAGE']]) {
    const pair = [await saveParty('A', ...classes), await saveParty('B', ...classes)] as const;
    await api.play(rpgMatch(...pair));
    teams.push(...pair);
  }
  const places = async () =>
    (await api.all('/v1/leaderboards/rpg?first=3'))
      .filter(({ division }) => division !== '100 gold')
      .map(({ division, rank }) => `${division} ${rank}`);

  expect(await places()).toEqual(['200 gold 1', '200 gold 2', '1200 gold 1', '1200 gold 2']);
  const { leaderboard } = await api.graphql(
    '{ leaderboard(game: "rpg", division: "1200 gold") { items { division } } }',
  );
  expect(leaderboard.items).toEqual(Array(2).fill({ division: '1200 gold' }));

  await api.patch(`/v1/teams/${teams[0]!.id}`, { game: { rpg: party('ASSASSIN') } });
  expect(await places()).toEqual(['200 gold 1', '200 gold 2', '300 gold 1', '1200 gold 1']);
});

test('a saved class is not rated, in a match or a tournament', async () => {
  const stats = { cost: 100, health: 1_000_000, strength: 100, mana: 0, intelligence: 0 };
  const { id } = await api.post('/v1/character-classes', {
    name: 'Titan',
    ...stats,
    abilities: ['STRIKE'],
  });
  const entrants = [await saveParty('Titans', id), await saveParty('Mortals', 'FIGHTER')] as const;
  const match = await api.play(rpgMatch(...entrants));
  const cup = await api.post('/v1/tournaments?wait=30', {
    format: 'ROUND_ROBIN',
    game: { rpg: { entrants } },
  });

  const unrated = {
    rated: false,
    unratedReason: expect.stringMatching(/"Titan" is a saved class/),
  };
  expect(match).toMatchObject(unrated);
  expect(cup.rated).toBe(false);
  expect(await api.all(`/v1/matches?parentId=${cup.id}`)).toMatchObject([unrated, unrated]);
});

test('in Capture the Flag, only teams of one size are rated against each other', async () => {
  const entrants = [
    await saveRunners('Six', 6),
    await saveRunners('Half', 6),
    await saveRunners('Mob', 20),
  ];
  const cup = await api.post('/v1/tournaments?wait=30', {
    format: 'ROUND_ROBIN',
    matchesPerPairing: 1,
    game: { captureTheFlag: { entrants } },
  });
  const matches = await api.all(`/v1/matches?parentId=${cup.id}`);

  expect(cup).toMatchObject({ status: 'COMPLETED', rated: true });
  for (const { home, away, rated, unratedReason } of matches) {
    const hasMob = [home.name, away.name].includes('Mob');
    expect([rated, unratedReason]).toEqual(
      hasMob ? [false, expect.stringContaining('"Mob" (20 a side)')] : [true, null],
    );
  }
  expect(await api.all('/v1/leaderboards/captureTheFlag')).toMatchObject(
    Array(2).fill({ division: '6 a side', record: { played: 2 }, ratedRecord: { played: 1 } }),
  );
});

test('a match says why it is not rated', async () => {
  const [reds, blues] = [
    await saveParty('Reds', 'BARD', 'MAGE'),
    await saveParty('Blues', 'ASSASSIN'),
  ];
  const reasonFor = async (input: object) => (await api.play(input)).unratedReason;

  expect(await reasonFor(rpgMatch(reds, reds))).toMatch(/two different saved/);
  expect(await reasonFor(rpgMatch(reds, blues, { formation: true }))).toMatch(/rules are not/);
  expect(await reasonFor(rpgMatch(reds, blues, undefined, { seed: 's' }))).toMatch(
    /seed was chosen/,
  );
});

describe('an opponent that the default rules bar marks no record', () => {
  test('of a bot', async () => {
    const bot = await save('/v1/bots', { name: 'Honest', tactic: 'CHARGE' });
    const duel = (away: object) =>
      api.play({ game: { battleBots: { home: bot, away, rules: { maxPoints: 20 } } } });

    expect(await duel({ chassis: { health: 15 } })).toMatchObject({ countsForRecords: false });
    expect(await played('bots', bot)).toBe(0);
    expect(await duel({ chassis: { health: 2 } })).toMatchObject({ countsForRecords: true });
    expect(await played('bots', bot)).toBe(1);
  });

  test('of a team', async () => {
    const team = await saveParty('Honest', 'FIGHTER');
    const rules = { classOverrides: [{ class: 'BARD', health: 9999 }] };

    expect(await api.play(rpgMatch(team, party('BARD'), rules))).toMatchObject({
      countsForRecords: false,
    });
    expect(await played('teams', team)).toBe(0);
  });
});
