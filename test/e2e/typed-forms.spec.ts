import { getNamedType, isLeafType, type GraphQLObjectType } from 'graphql';
import type { Schemas } from '../../src/client/index.js';
import { GAME_IDS } from '../../src/games/registry.js';
import { misfits } from '../support/openapi-checks.js';
import { SCHEMA } from '../support/operations/contracts.js';
import { CODE, RANDOM, SHORT_RULES } from '../support/operations/samples.js';
import { party, rpgMatch } from '../support/rpg-inputs.js';
import { SAMPLE_MATCHES } from '../support/sample-matches.js';
import { useSharedServer } from '../support/shared-server.js';

const { api } = useSharedServer();

/** Every field of a type, at any depth. Of a type with a field for each game, only this game's. */
function whole(typeName: string, game: string): string {
  const fields = Object.values((SCHEMA.getType(typeName) as GraphQLObjectType).getFields())
    .filter(({ name }) => name === game || !GAME_IDS.includes(name))
    .map(({ name, type }) => ({ name, type: getNamedType(type) }))
    .map(({ name, type }) => (isLeafType(type) ? name : `${name} ${whole(type.name, game)}`));
  return `{ ${fields.join(' ')} }`;
}

async function play(input: object, selection = ''): Promise<any> {
  const document = `mutation ($input: MatchInput!) {
    submitMatch(input: $input, waitSeconds: 30) { id seed config result { logHash } ${selection} } }`;
  return (await api.graphql(document, { input })).submitMatch;
}

const OVERRIDES = { gold: 300, classOverrides: [{ class: 'MAGE', cost: 300, health: 9 }] };
const MATCHES = [
  ...Object.values(SAMPLE_MATCHES),
  rpgMatch(party('MAGE'), RANDOM, OVERRIDES),
  { game: { battleBots: { home: { program: CODE }, away: RANDOM } } },
];

test.each(MATCHES)('a typed config plays the same match again, in both APIs: $#', async (input) => {
  const [game] = Object.keys(input.game);
  const first = await play(input, `typedConfig ${whole('TypedConfig', game!)}`);
  const rest = await api.get(`/v1/matches/${first.id}?typed=true`);
  const again = [
    await play({ seed: first.seed, game: first.typedConfig }),
    await api.play({ seed: first.seed, game: rest.typedConfig }),
  ];

  expect(misfits({ $ref: '#/components/schemas/Match' }, rest)).toEqual([]);
  for (const { config, result } of again) {
    expect([config, result.logHash]).toEqual([first.config, first.result.logHash]);
  }
});

test.each(GAME_IDS)('a typed entrant of %s can be sent back as a side', async (game) => {
  const selection = `entrant typedEntrant ${whole('TypedEntrant', game)}`;
  const { randomEntrant: drawn } = await api.graphql(
    `query ($input: RandomEntrantInput!) { randomEntrant(input: $input) { ${selection} } }`,
    { input: { game: { [game]: {} } } },
  );
  const { validateEntrant: checked } = await api.graphql(
    `query ($input: ValidateEntrantInput!) { validateEntrant(input: $input) { valid ${selection} } }`,
    { input: { game: { [game]: { entrant: drawn.typedEntrant[game] } } } },
  );
  const playAs = async (side: object) =>
    (await play({ game: { [game]: { home: side, away: side, rules: SHORT_RULES[game] } } })).config;

  expect(checked.valid).toBe(true);
  expect(await playAs(checked.typedEntrant[game])).toEqual(await playAs(drawn.entrant));
});

test("a search's and an experiment's typed examples are their examples", async () => {
  const bots = [{ tactic: 'KITE' }, { weapon: { damage: 2 } }];
  const search = await api.post('/v1/searches?wait=30&typed=true', {
    game: { battleBots: { arena: { bots, duels: 2 } } },
  });
  const experiment = await api.post('/v1/experiments?wait=30', {
    ...SAMPLE_MATCHES.battleBots,
    trials: 2,
  });
  const example = whole('TypedExample', 'battleBots');
  const read = await api.graphql(`{
    search(id: "${search.id}") { result { megaBot { typedExample ${example} } } }
    experiment(id: "${experiment.id}") { result { examples { longest { typedInput ${example} } } } } }`);
  const { megaBot } = search.result;
  const hashOf = async (input: object) => (await play(input)).result.logHash;

  expect(misfits({ $ref: '#/components/schemas/Search' }, search)).toEqual([]);
  expect(megaBot.against[0].typedEntrant).toEqual({ battleBots: megaBot.against[0].entrant });
  expect(await hashOf(read.search.result.megaBot.typedExample)).toBe(await hashOf(megaBot.example));
  expect(await hashOf(read.experiment.result.examples.longest.typedInput)).toBe(
    await hashOf(experiment.result.examples.longest.input),
  );
});

test('REST sends typed forms only when it is asked to', async () => {
  const { id, typedConfig } = await api.play(SAMPLE_MATCHES.rpg);
  const { token } = await api.post(`/v1/matches/${id}/share`);
  const listed = async (typed: string) =>
    (await api.send('GET', `/v1/matches?first=1&token=${token}&typed=${typed}`)).body;
  const unreadable = { game: { rpg: { entrant: party('ELF') } } };

  const match: Schemas['Match'] = (await listed('true')).items[0];
  // The client's types, as they are generated from openapi.json, allow the way back too.
  const input: Schemas['MatchInput'] = { seed: match.seed, game: match.typedConfig! };

  expect((await api.play(input)).result.logHash).toBe(match.result!.logHash);
  expect(typedConfig).toBeUndefined();
  expect((await listed('false')).items[0]).not.toHaveProperty('typedConfig');
  expect((await listed('yes')).errors).toMatchObject([{ path: 'typed' }]);
  expect((await api.post('/v1/entrants/validate?typed=true', unreadable)).typedEntrant).toBeNull();
});
