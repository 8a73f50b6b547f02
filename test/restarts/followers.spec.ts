import { createScrimmageClient, followRun, followRunNews } from '../../src/client/index.js';
import { useDeployment } from '../support/deployment.js';
import { drain, FOLLOWERS, heldRun } from '../support/following.js';
import { NOT_DUE, PlantedRuns } from '../support/planted-runs.js';
import { ADMIN_KEY } from '../support/workspaces.js';

const deployment = useDeployment({ ADMIN_KEY });
const api = deployment.api.withKey(ADMIN_KEY);

test("the client's following outlasts a restart, unless it may not connect again", async () => {
  const client = createScrimmageClient({ baseUrl: api.origin, key: ADMIN_KEY });
  const id = await heldRun(api);
  const patient = followRun(client, 'experiments', id);
  const impatient = followRun(client, 'experiments', id, { maxReconnects: 0 });
  const news = followRunNews(client);
  await Promise.all([patient.next(), impatient.next(), news.next()]);
  const { port } = new URL(api.origin);

  await deployment.stop();
  await expect(drain(impatient)).rejects.toThrow();
  await deployment.startServer({ PORT: port });
  expect((await news.next()).value).toEqual({ type: 'RESET', run: null });
  await api.post(`/v1/experiments/${id}/cancel`);

  expect((await drain(patient)).at(-1)!.status).toBe('CANCELLED');
  expect((await news.next()).value).toMatchObject({ type: 'FINISHED', run: { id } });
  await news.return();
});

test('a server that stops tells its readers, and exits cleanly', async () => {
  const id = await new PlantedRuns({ api, database: deployment.database }).plant(NOT_DUE);
  const { token } = await api.post(`/v1/matches/${id}/share`);
  const stream = await FOLLOWERS['server-sent events'](api.origin, id, token);
  const socket = await FOLLOWERS['graphql-ws'](api.origin, id, token);
  const news = await fetch(`${api.origin}/v1/runs/news?token=${token}`);

  expect(await deployment.server.end('SIGTERM')).toBe(0);
  expect(await news.text()).toContain('UNAVAILABLE');
  expect(await stream.all).toEqual(['QUEUED', 'UNAVAILABLE']);
  expect(await socket.all).toEqual(['QUEUED', 1001]);
});
