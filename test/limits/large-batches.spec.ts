import { useCappedServer } from '../support/capped-server.js';
import { times } from '../support/large-requests.js';
import { rpgMatch, rpgTeam } from '../support/rpg-inputs.js';

const server = useCappedServer();
const { api } = server;

test('twenty batches of large matches that arrive together are all stored', async () => {
  const members = times(100, (n) => ({ class: 'BARD', name: String(n).padEnd(100, 'x') }));
  const { id } = await api.post('/v1/teams', rpgTeam('Choir', { members }));
  const matches = times(250, () => rpgMatch({ id }, { id }, { maxActions: 1, exactGold: false }));
  const sizes = await Promise.all(
    times(20, async () => (await api.post('/v1/matches/batch', { matches })).items.length),
  );

  expect(sizes).toEqual(times(20, () => 250));
});
