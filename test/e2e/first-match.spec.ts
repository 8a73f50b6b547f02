import { DEMO_MATCH, party, rpgMatch } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';

const { api } = useSharedServer();

/** Pinned here, so that every set-up must arrive at the same one. */
const DEMO_LOG_HASH = '47bc24a1685f17e7b090591e469d979938129d02193e9a8b574c513e18cb5ec4';

test('a match completes over REST', async () => {
  const { status, headers, body } = await api.send('POST', '/v1/matches?wait=30', DEMO_MATCH);

  expect(status).toBe(200);
  expect(headers.get('location')).toBe(`/v1/matches/${body.id}`);
  expect(body).toMatchObject({
    status: 'COMPLETED',
    game: 'rpg',
    seed: 'demo',
    progress: 1,
    error: null,
    rulesVersion: 1,
    viewerUrl: `${api.origin}/matches/${body.id}`,
    result: { winner: 'HOME', reason: 'ELIMINATION', awayScore: 0, logHash: DEMO_LOG_HASH },
  });
});

test('the same input gives the same log over GraphQL', async () => {
  const { submitMatch } = await api.graphql(
    `mutation ($input: MatchInput!) {
      submitMatch(input: $input, waitSeconds: 30) { status result { logHash } }
    }`,
    { input: DEMO_MATCH },
  );

  expect(submitMatch).toEqual({ status: 'COMPLETED', result: { logHash: DEMO_LOG_HASH } });
});

test('a seed that was made is returned, and plays the same match again', async () => {
  const input = rpgMatch({ random: true }, { random: true }, { gold: 1200 });
  const first = await api.play(input);
  const other = await api.play(input);
  const again = await api.play({ ...input, seed: first.seed });

  expect(other.seed).not.toBe(first.seed);
  expect(again.result).toEqual(first.result);
});

test('names, letter case and nulls change no log', async () => {
  const members = [
    { class: 'fighter', name: 'Ada' },
    { class: ' Fighter ' },
    { class: 'Mage', row: null },
  ];
  const match = await api.play({
    ...rpgMatch({ name: 'Reds', color: 'red', id: null, members }, { random: true, name: 'Blues' }),
    seed: 'demo',
  });

  expect(match.result.logHash).toBe(DEMO_LOG_HASH);
  expect(match.home).toEqual({
    id: null,
    name: 'Reds',
    color: 'red',
    playbook: 'CLASSIC',
    program: null,
    userId: null,
    entryId: null,
  });
  expect(await api.get(`/v1/matches/${match.id}/transcript`)).toMatch(/Reds[^]*Ada[^]*Blues/);
});

test('Bard against Bard is a draw at the time limit', async () => {
  const { result } = await api.play(rpgMatch(party('BARD'), party('BARD')));

  expect(result).toMatchObject({ winner: null, reason: 'TIME_LIMIT', ticks: 10_000 });
});

test("an idle connection outlasts a load balancer's minute", async () => {
  const { headers } = await api.send('GET', '/health/live');

  expect(headers.get('keep-alive')).toBe('timeout=75');
});
