import { findGame } from '../../src/games/registry.js';
import { playMatch, readReplayFile, setUpMatch } from '../../src/standalone/index.js';
import { verifyReplay } from '../../src/engine/log/verify.js';
import { newLeague } from '../support/leagues.js';
import { party, rpgMatch } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';
import { newUser } from '../support/users.js';

const { api } = useSharedServer();

const LEECH = {
  name: 'Leech',
  manaCost: 10,
  target: 'ENEMY',
  effects: [{ type: 'DRAIN', amount: 300 }],
};
const VAMPIRE = { name: 'Vampire', cost: 100, health: 900, mana: 30 };
const FIGHTER = party('FIGHTER');
const seeded = { seed: 'abilities' };

async function vampire(maker = api, design = {}) {
  const ability = await maker.post('/v1/abilities', LEECH);
  const { id } = await maker.post('/v1/character-classes', {
    ...VAMPIRE,
    abilityIds: [ability.id],
    ...design,
  });
  return { ability, id, url: `/v1/abilities/${ability.id}` };
}

test('a class fights with its ability, in typed events and in words', async () => {
  const { id } = await vampire();
  const match = await api.play(rpgMatch(party(id), FIGHTER));
  const answer = await api.graphql(`{ match(id: "${match.id}") {
    scene { entities { abilities } }
    result { statistics { rpg { entrants { healingDone } } } }
    events(first: 2) { items { text ... on RpgAbilityEvent { place mana } ... on RpgDrainEvent { damage } } }
  } }`);

  expect(await api.get(`/v1/character-classes/${id}`)).toMatchObject({ abilities: [] });
  expect(answer.match).toEqual({
    scene: { entities: [{ abilities: ['Leech'] }, { abilities: null }] },
    result: { statistics: { rpg: { entrants: [{ healingDone: 350 }, { healingDone: 0 }] } } },
    events: {
      items: [
        { text: 'Vampire uses Leech (20 mana left).', place: 0, mana: 20 },
        { text: 'Vampire drains Fighter for 300 damage, leaving 900 HP.', damage: 300 },
      ],
    },
  });
  expect(await api.get(`/v1/matches/${match.id}/transcript`)).toContain('Vampire regains 100 HP');
});

test('a replay stands alone, and claims no version that would misread it', async () => {
  const { id, url } = await vampire();
  const match = await api.play(rpgMatch(party(id), FIGHTER));
  await api.patch(url, { effects: [{ type: 'DAMAGE', amount: 1 }] });
  const later = await api.play(rpgMatch(party(id), FIGHTER));
  for (const saved of [`/v1/character-classes/${id}`, url]) await api.delete(saved);
  const file = await api.get(`/v1/matches/${match.id}/replay`);

  expect([match.result.winner, later.result.winner]).toEqual(['HOME', 'AWAY']);
  expect(file.formatVersion).toBe(3);
  expect(verifyReplay(readReplayFile(JSON.stringify(file)), findGame('rpg')).verified).toBe(true);
});

test('an ability that a class has cannot be deleted, or edited so as to break it', async () => {
  const { ability, id, url } = await vampire();
  const { manaCost, effects } = ability;

  expect((await api.send('DELETE', url)).body).toMatchObject({
    code: 'IN_USE',
    detail: expect.stringContaining(`"Vampire" (${id})`),
  });
  expect((await api.send('PATCH', url, { manaCost: 31 })).body.errors).toEqual([
    { path: 'manaCost', message: expect.stringMatching(/class "Vampire".*costs 31 mana/) },
  ]);
  expect(await api.patch(url, { effects })).toMatchObject({ manaCost, effects });
  await api.patch(`/v1/character-classes/${id}`, { abilities: ['POISON'], abilityIds: [] });
  expect((await api.send('DELETE', url)).status).toBe(204);
});

test("an edit is judged with the class's other abilities", async () => {
  const make = async (target: string, effect: object) =>
    (await api.post('/v1/abilities', { name: target, target, effects: [effect] })).id;
  const blow = await make('ENEMY', { type: 'DAMAGE', amount: 100, percentOf: 'STRENGTH' });
  const rage = await make('SELF', { type: 'BOOST', amount: 5, stat: 'STRENGTH', turns: 2 });
  await api.post('/v1/character-classes', { ...VAMPIRE, strength: 5, abilityIds: [blow, rage] });
  const edit = await api.send('PATCH', `/v1/abilities/${blow}`, { effects: LEECH.effects });

  expect(edit.body.errors).toEqual([
    { path: 'effects', message: expect.stringMatching(/"SELF" boosts/) },
  ]);
});

test("a class takes each ability once, and none of another user's", async () => {
  const [ada, bo] = [await newUser(api, 'Ada'), await newUser(api, 'Bo')];
  const { ability } = await vampire(ada.api);
  const faults = async (maker: typeof api, abilityIds: string[]) =>
    (await maker.send('POST', '/v1/character-classes', { ...VAMPIRE, abilityIds })).body.errors;

  expect(await faults(ada.api, [ability.id, ability.id])).toEqual([
    { path: 'abilityIds[1]', message: expect.stringMatching(/more than once/) },
  ]);
  expect(await faults(bo.api, [ability.id])).toEqual([
    { path: 'abilityIds[0]', message: expect.stringMatching(/another user/) },
  ]);
  expect(await faults(bo.api, [])).toEqual([
    { path: 'abilities', message: expect.stringMatching(/no action/) },
  ]);
});

test('an override gives a class abilities, on a server and without one', async () => {
  const { ability, id } = await vampire();
  const overriding = (one: object) =>
    rpgMatch(
      party('BARD'),
      FIGHTER,
      { classOverrides: [{ ...VAMPIRE, class: 'BARD', abilities: [], customAbilities: [one] }] },
      seeded,
    );
  const { logHash } = (await api.play(rpgMatch(party(id), FIGHTER, undefined, seeded))).result;
  const { body } = await api.send('POST', '/v1/matches', overriding({ name: 'Nothing' }));

  expect((await api.play(overriding({ id: ability.id }))).result.logHash).toBe(logHash);
  expect(playMatch(await setUpMatch(overriding(LEECH) as never)).result.logHash).toBe(logHash);
  expect(body.errors.map(({ path }: { path: string }) => path)).toEqual(
    ['target', 'effects'].map(
      (field) => `game.rpg.rules.classOverrides[0].customAbilities[0].${field}`,
    ),
  );
});

test("a sweep varies an ability's numbers", async () => {
  const { ability, id } = await vampire();
  const classOverrides = [
    { class: id, customAbilities: [{ id: ability.id, effects: LEECH.effects }] },
  ];
  const sweep = {
    path: 'rules.classOverrides[0].customAbilities[0].effects[0].amount',
    values: [10],
  };
  const input = rpgMatch(party(id), FIGHTER, { classOverrides }, { trials: 10, sweep });
  const { id: runId, result } = await api.post('/v1/experiments?wait=30', input);
  const { experiment } = await api.graphql(`{ experiment(id: "${runId}") { result { sweep { result {
    examples { longest { typedInput { game { rpg { rules { classOverrides { customAbilities } } } } } } }
  } } } } }`);
  const { typedInput } = experiment.result.sweep[0].result.examples.longest;

  expect([result.homeWins, result.sweep[0].result.homeWins]).toEqual([10, 0]);
  expect(typedInput.game.rpg.rules.classOverrides[0].customAbilities).toMatchObject([
    { effects: [{ amount: 10 }] },
  ]);
});

test("a league keeps a class's abilities as they stood", async () => {
  const { id, url } = await vampire();
  const league = await newLeague(api, { game: { rpg: { rules: { gold: 100, classes: [id] } } } });
  for (const saved of [`/v1/character-classes/${id}`, url]) await api.delete(saved);
  for (const name of ['Bo', 'Cy']) await league.entered(name, party(id));
  await league.settled();
  const [{ config }] = await api.all(`/v1/matches?leagueId=${league.id}`);

  expect(config.home.members[0].class.customAbilities).toMatchObject([LEECH]);
});

test('a Python program reads an ability from its sight, and orders it', async () => {
  const { id } = await vampire(api, { abilities: ['SING'] });
  const source = `def decide(sight):
    for option in sight["actions"]:
        if option["ability"] is not None and option["targets"]:
            if sight["abilities"][option["ability"]]["effects"][0]["type"] == "DRAIN":
                return {"action": option["action"], "target": option["targets"][-1]}
    return {"action": "REST"}`;
  const home = { ...party(id), program: { language: 'python', source } };
  const match = await api.play(rpgMatch(home, party('BARD', 'BARD'), { exactGold: false }));
  const drains = await api.all(`/v1/matches/${match.id}/events?type=DRAIN`);

  expect(drains.map(({ target }) => target).join()).toBe(
    'away-1,away-1,away-1,away-0,away-0,away-0',
  );
  expect((await api.post(`/v1/matches/${match.id}/verify`)).verified).toBe(true);
});
