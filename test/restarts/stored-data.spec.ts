import { useDeployment } from '../support/deployment.js';
import { runToEnd } from '../support/split-runs.js';

const deployment = useDeployment();
const { api } = deployment;

test('200 concurrent writes, some rolled back, lose nothing acknowledged, even to kill -9', async () => {
  // A class is looked up inside the transaction, so an unknown one rolls it back.
  const answers = await Promise.all(
    Array.from({ length: 200 }, (_, index) =>
      api.send('POST', '/v1/characters', {
        name: `Hero ${index}`,
        class: index % 4 === 0 ? 'JESTER' : 'MAGE',
      }),
    ),
  );
  await deployment.stop('SIGKILL');
  await deployment.start();
  const idsOf = (items: { id: string }[]) => items.map(({ id }) => id).sort();
  const acknowledged = answers.filter(({ status }) => status === 201).map(({ body }) => body);

  expect(answers.filter(({ status }) => status === 400)).toHaveLength(50);
  expect(acknowledged).toHaveLength(150);
  expect(idsOf(await api.all('/v1/characters'))).toEqual(idsOf(acknowledged));
});

test("a tournament's matches count once, and outlive it and its entrants", async () => {
  const entrants = [];
  for (const name of ['A', 'B', 'C', 'D'])
    entrants.push({ id: (await api.post('/v1/bots', { name, tactic: 'CHARGE' })).id });
  const input = { format: 'ROUND_ROBIN', matchesPerPairing: 9, game: { battleBots: { entrants } } };
  const cup = await runToEnd(deployment, 'tournaments', input);
  const board = await api.all('/v1/leaderboards/battleBots');

  expect(cup.rated).toBe(true);
  for (const { entrant, played, won, drawn, lost } of cup.standings) {
    const record = { played, won, drawn, lost };
    expect(board.find(({ id }) => id === entrant.id)).toMatchObject({
      record,
      ratedRecord: record,
    });
  }

  const seeded = await runToEnd(deployment, 'tournaments', {
    ...{ ...input, matchesPerPairing: 1, seed: 's', seeding: 'RATING' },
  });
  const ratingOf = ({ id }: any) => board.find((entry) => entry.id === id).rating;
  const ratings = board.map(({ rating }) => rating);
  expect(seeded.rated).toBe(false);
  expect(seeded.entrants.sort((a: any, b: any) => a.seeding - b.seeding).map(ratingOf)).toEqual(
    ratings,
  );

  await api.delete(`/v1/tournaments/${cup.id}`);
  await api.delete(`/v1/bots/${board[0].id}`);
  await deployment.stop();
  await deployment.start();
  const after = await api.all('/v1/leaderboards/battleBots');
  expect(after.map(({ rating }) => rating)).toEqual(ratings.slice(1));
});
