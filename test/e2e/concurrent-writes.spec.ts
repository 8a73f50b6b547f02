import { useDeployment } from '../support/deployment.js';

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
