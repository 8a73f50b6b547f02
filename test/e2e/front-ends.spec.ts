import { ApolloClient, ApolloLink, gql, HttpLink, InMemoryCache } from '@apollo/client';
import { RemoveTypenameFromVariablesLink } from '@apollo/client/link/remove-typename';
import { apolloCacheConfig } from '../../src/client/index.js';
import { party, rpgMatch, rpgTeam } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';

const server = useSharedServer();
const { api } = server;

function connect(cacheConfig?: typeof apolloCacheConfig) {
  const headers = { authorization: `Bearer ${server.key}` };
  return new ApolloClient({
    cache: new InMemoryCache(cacheConfig),
    link: ApolloLink.from([
      new RemoveTypenameFromVariablesLink(),
      new HttpLink({ uri: `${api.origin}/graphql`, headers }),
    ]),
  });
}

const withoutTypes = (value: unknown) =>
  JSON.parse(JSON.stringify(value, (key, part) => (key === '__typename' ? undefined : part)));

/** Asks for each id, and then gives what the cache holds beside what the server says. */
async function cachedAndTrue(client: ApolloClient, text: string, ids: string[]) {
  const query = gql(text);
  for (const id of ids) await client.query({ query, variables: { id } });
  return {
    cached: withoutTypes(ids.map((id) => client.readQuery({ query, variables: { id } }))),
    served: await Promise.all(ids.map((id) => api.graphql(text, { id }))),
  };
}

const matchQuery = (entityId: string, savedId: string) => `query ($id: ID!) { match(id: $id) {
  id
  home { ${savedId} name }
  scene { entities { ${entityId} name } }
  frames(first: 5) { items { tick entities { ${entityId} stats { value } } } }
  result { statistics { rpg { entrants { ${entityId} damageDealt } } } } } }`;

let team: string;
let matches: string[];

beforeAll(async () => {
  team = (await api.post('/v1/teams', rpgTeam('Owls', party('FIGHTER', 'MAGE')))).id;
  const play = (name: string, enemy: object) =>
    api.play(rpgMatch({ id: team, name }, enemy, undefined, { seed: name }));
  matches = [
    (await play('Owls', party('MAGE', 'FIGHTER'))).id,
    (await play('Larks', party('FIGHTER', 'FIGHTER', 'FIGHTER'))).id,
  ];
});

test("with the new names, Apollo's default cache keeps frames and matches apart", async () => {
  const query = matchQuery('entityId', 'savedId');
  const { cached, served } = await cachedAndTrue(connect(), query, matches);

  expect(cached).toEqual(served);
  expect(cached[1].match.home).toEqual({ savedId: team, name: 'Larks' });
  expect(cached[0].match.frames.items[0].entities[0].entityId).toBe('home-0');
});

test('with `id`, it takes the exported settings', async () => {
  const query = matchQuery('id', 'id');
  const usual = await cachedAndTrue(connect(), query, matches);
  const configured = await cachedAndTrue(connect(apolloCacheConfig), query, matches);

  expect(usual.cached).not.toEqual(usual.served);
  expect(configured.cached).toEqual(configured.served);
});

test('the settings let fragments name an interface, and queries share a result', async () => {
  const client = connect(apolloCacheConfig);
  const fragments = `query ($id: ID!) { match(id: $id) {
    ... on Run { id status } events(first: 2) { items { ... on MatchEvent { text } } } } }`;
  const { cached, served } = await cachedAndTrue(client, fragments, matches);
  const variables = { id: matches[0] };
  const resultWith = (fields: string) =>
    gql(`query ($id: ID!) { match(id: $id) { id result { ${fields} } } }`);
  for (const field of ['reason', 'ticks'])
    await client.query({ query: resultWith(field), variables });

  expect(cached).toEqual(served);
  expect(client.readQuery({ query: resultWith('reason ticks'), variables })).not.toBeNull();
});

test.each(['rpg', 'captureTheFlag', 'turboTag'])(
  'a roster of %s can be sent back as it came',
  async (gameId) => {
    const client = connect();
    const { id: characterId } = await api.post('/v1/characters', {
      name: 'Ulf',
      class: 'BERSERKER',
    });
    const rosters: Record<string, object> = {
      rpg: {
        members: [{ class: 'MAGE', name: 'Ada', row: 'BACK' }, { class: 'BARD' }, { characterId }],
      },
      captureTheFlag: { size: 6 },
      turboTag: { players: [{ speed: 7 }, { role: 'KEEPER' }] },
    };
    const game = { [gameId]: rosters[gameId] };
    const { id, roster } = await api.post('/v1/teams', { name: 'Round trip', game });
    const { data } = await client.query<any>({
      query: gql`
        query ($id: ID!) {
          team(id: $id) {
            roster {
              rpg {
                members {
                  class
                  characterId
                  name
                  row
                }
              }
              captureTheFlag {
                players {
                  name
                  role
                  sprinter
                }
              }
              turboTag {
                players {
                  name
                  role
                  speed
                  agility
                  throwing
                }
              }
            }
          }
        }
      `,
      variables: { id },
    });
    await client.mutate({
      mutation: gql`
        mutation ($id: ID!, $input: UpdateTeamInput!) {
          updateTeam(id: $id, input: $input) {
            id
          }
        }
      `,
      variables: { id, input: { name: 'Back', game: data.team.roster } },
    });

    expect(await api.get(`/v1/teams/${id}`)).toEqual(
      expect.objectContaining({ name: 'Back', roster }),
    );
  },
);

test.each(['{ rpg: null }', '{ turboTag: { size: 5 }, captureTheFlag: { size: 6 } }'])(
  'a team still needs exactly one game, unlike %s',
  async (game) => {
    const { message } = await api.graphqlError(
      `mutation { createTeam(input: { name: "Odd", game: ${game} }) { id } }`,
    );

    expect(message).toMatch(/^game: Must have exactly one of/);
  },
);
