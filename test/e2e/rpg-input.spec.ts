import { party, rpgMatch } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';

const { api } = useSharedServer();

const RANDOM = { random: true };
const MAGE = party('MAGE');
const FIGHTER = party('FIGHTER');

const classesOf = (side: any): any[] => side.members.map((member: any) => member.class);
const costOf = (side: any) => classesOf(side).reduce((sum, { cost }) => sum + cost, 0);

test.each([
  ['two random sides spend 200', RANDOM, RANDOM, undefined, [200, 200]],
  ['random sides spend rules.gold', RANDOM, RANDOM, { gold: 1500 }, [1500, 1500]],
  [
    'a random side spends what the given one does',
    RANDOM,
    party('ARCHMAGE', 'BARD'),
    undefined,
    [700, 700],
  ],
  ['loose gold has no cap', party('ARCHMAGE'), FIGHTER, { exactGold: false }, [600, 100]],
  ['loose gold allows less', MAGE, FIGHTER, { exactGold: false, gold: 200 }, [200, 100]],
  [
    'an override sets a cost',
    MAGE,
    FIGHTER,
    { classOverrides: [{ class: 'mage', cost: 100 }] },
    [100, 100],
  ],
])('%s', async (_title, home, away, rules, costs) => {
  const { config } = await api.play(rpgMatch(home, away, rules));

  expect([costOf(config.home), costOf(config.away)]).toEqual(costs);
});

test.each([
  ['away', /200 gold .* 100/, MAGE, FIGHTER, undefined],
  ['home', /costs 200 gold, but rules.gold is 100/, MAGE, FIGHTER, { gold: 100 }],
  ['away', /must spend exactly 200/, MAGE, FIGHTER, { gold: 200 }],
  ['home', /rules.gold is 150/, MAGE, FIGHTER, { gold: 150, exactGold: false }],
  ['rules.gold', /exactly 250/, RANDOM, RANDOM, { gold: 250 }],
  ['rules.gold', /at most 50/, RANDOM, RANDOM, { gold: 50, exactGold: false }],
  ['rules.gold', /whole number from 1/, RANDOM, RANDOM, { gold: 0 }],
  ['home.members[0].class', /Unknown class "WIZARD".*FIGHTER/, party('WIZARD'), MAGE, undefined],
  ['home.members[0]', /not in rules.classes/, MAGE, RANDOM, { classes: ['FIGHTER'] }],
  [
    'rules.classes[1]',
    /Unknown class "constructor"/,
    RANDOM,
    RANDOM,
    { classes: ['MAGE', 'constructor'] },
  ],
  [
    'rules.classOverrides[1].class',
    /already has an override/,
    MAGE,
    MAGE,
    { classOverrides: [{ class: 'MAGE' }, { class: 'mage' }] },
  ],
  ['home', /mixes random and members/, { ...RANDOM, ...MAGE }, MAGE, undefined],
  ['home', /mixes id and members/, { id: 'a', ...MAGE }, MAGE, undefined],
  ['home', /mixes id and random/, { id: 'a', ...RANDOM }, MAGE, undefined],
  ['home', /has none of these/, { name: 'Nobody', random: false }, MAGE, undefined],
  ['home.id', /no team with the id "a"/, { id: 'a' }, MAGE, undefined],
  ['home.members', /list of 1 to/, party(), MAGE, undefined],
  [
    'home.members[0]',
    /exactly one of class and characterId/,
    { members: [{ class: 'MAGE', characterId: 'a' }] },
    MAGE,
    undefined,
  ],
  [
    'home.members[0].characterId',
    /no character/,
    { members: [{ characterId: 'a' }] },
    MAGE,
    undefined,
  ],
])('both APIs refuse %s with %s', async (path, cause, home, away, rules) => {
  const input = rpgMatch(home, away, rules);
  const errors = [{ path: `game.rpg.${path}`, message: expect.stringMatching(cause) }];
  const refusal = { status: 400, code: 'INVALID_INPUT', errors };
  const submit = 'mutation ($input: MatchInput!) { submitMatch(input: $input) { id } }';

  expect((await api.send('POST', '/v1/matches', input)).body).toMatchObject(refusal);
  expect((await api.graphqlError(submit, { input })).extensions).toEqual(refusal);
});

test('random sides draw from rules.classes', async () => {
  const { config } = await api.play(rpgMatch(RANDOM, RANDOM, { gold: 600, classes: ['assassin'] }));

  expect(classesOf(config.away).map(({ key }) => key)).toEqual(['ASSASSIN', 'ASSASSIN']);
});

test('an override lasts for one match', async () => {
  const rules = { classOverrides: [{ class: 'FIGHTER', strength: 1200 }] };

  expect((await api.play(rpgMatch(FIGHTER, FIGHTER, rules))).result.ticks).toBe(1);
  expect((await api.play(rpgMatch(FIGHTER, FIGHTER))).result.ticks).toBe(23);
});

test('rows count only under rules.formation', async () => {
  const home = { members: [{ class: 'FIGHTER' }, { class: 'FIGHTER', row: 'BACK' }] };
  const waiting = async (formation: boolean) => {
    const { id } = await api.play(rpgMatch(home, MAGE, { formation }, { seed: 'rows' }));
    return new Set((await api.all(`/v1/matches/${id}/events?type=WAIT`)).map(({ actor }) => actor));
  };

  expect(await waiting(true)).toEqual(new Set(['home-1']));
  expect(await waiting(false)).toEqual(new Set());
});

test('a random entrant is the same on both APIs, and is the AWAY side of its seed', async () => {
  const rules = { gold: 1200, formation: true };
  const drawn = await api.post('/v1/entrants/random', { game: { rpg: { rules } } });
  const { seed, entrant } = drawn;
  const { randomEntrant } = await api.graphql(
    'query ($input: RandomEntrantInput!) { randomEntrant(input: $input) { game seed cost points entrant } }',
    { input: { seed, game: { rpg: { rules } } } },
  );
  const given = await api.play(rpgMatch(RANDOM, entrant, rules, { seed }));

  expect(randomEntrant).toEqual({ ...drawn, cost: 1200 });
  expect((await api.play(rpgMatch(RANDOM, RANDOM, rules, { seed }))).result).toEqual(given.result);
});

test.each([
  [MAGE, undefined, 200, []],
  [MAGE, { gold: 300 }, 200, ['game.rpg.entrant']],
  [
    party('ELF', 'ORC'),
    undefined,
    null,
    ['game.rpg.entrant.members[0].class', 'game.rpg.entrant.members[1].class'],
  ],
  [RANDOM, undefined, null, ['game.rpg.entrant.random']],
])('validating %j under %j tells its cost and faults', async (entrant, rules, cost, paths) => {
  const input = { game: { rpg: { entrant, rules } } };
  const answer = await api.post('/v1/entrants/validate', input);
  const query = `query ($input: ValidateEntrantInput!) {
    answer: validateEntrant(input: $input) { game valid cost points faults { path message } entrant }
  }`;

  expect(answer).toMatchObject({
    valid: paths.length === 0,
    cost,
    faults: paths.map((path) => ({ path })),
  });
  expect(await api.graphql(query, { input })).toEqual({ answer });
});

describe('the catalogue', () => {
  const catalogue = async () => (await api.all('/v1/games')).find(({ id }) => id === 'rpg');
  const rulesAt = async (bound: string) =>
    Object.fromEntries((await catalogue()).rules.map((rule: any) => [rule.name, rule[bound]]));

  test('lists the classes and rules on both APIs', async () => {
    const { classes, rules } = await catalogue();
    const { games } = await api.graphql(
      '{ games { items { rules { name description type default min max } } } }',
    );

    expect(classes).toHaveLength(9);
    expect(classes[0]).toMatchObject({ name: 'FIGHTER', details: { cost: 100, health: 1200 } });
    expect(games.items).toContainEqual({ rules });
  });

  test('states the defaults that a match uses', async () => {
    const stated = await api.play(rpgMatch(MAGE, MAGE, await rulesAt('default')));

    expect(stated.config).toEqual((await api.play(rpgMatch(MAGE, MAGE))).config);
  });

  test("states bounds within which every number fits GraphQL's Int", async () => {
    const most = { health: 1e6, strength: 1e6, mana: 1e6, intelligence: 1e6 };
    const classOverrides = ['ARCHMAGE', 'BERSERKER', 'ASSASSIN'].map((name) => ({
      class: name,
      ...most,
    }));
    const rules = { ...(await rulesAt('max')), exactGold: false, classes: null, classOverrides };
    const { id } = await api.play(
      rpgMatch(party('BARD', 'BERSERKER', 'ASSASSIN'), party('ARCHMAGE'), rules),
    );
    const { kaboomMultiplier, berserkMultiplier, songMultiplier } = await rulesAt('max');

    expect((await api.post(`/v1/matches/${id}/verify`)).verified).toBe(true);
    expect(
      most.strength * songMultiplier * Math.max(kaboomMultiplier, berserkMultiplier),
    ).toBeLessThan(2 ** 31);
  });
});
