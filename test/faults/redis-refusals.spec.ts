import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer, type AddressInfo, type Server, type Socket } from 'node:net';
import { pipeline } from 'node:stream';
import { createServer as createTlsServer } from 'node:tls';
import { Redis } from 'ioredis';
import { LOOPBACK, sparePort } from '../../scripts/services/host.js';
import { createRedis } from '../../scripts/services/redis.js';
import { Deployment } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { logOf, scrape } from '../support/observation.js';
import { DEMO_MATCH } from '../support/rpg-inputs.js';
import { useScratchFolder } from '../support/scratch-folder.js';
import { issueCertificates } from './certificates.js';

const scratch = useScratchFolder();
const cleanUps: (() => unknown)[] = [];
let deployment: Deployment;

beforeEach(() => {
  deployment = new Deployment({ WORKER_THREADS: '1' });
});
afterEach(async () => {
  await deployment.dispose();
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

async function startRedis(settings: object = {}) {
  const service = await createRedis(settings);
  cleanUps.push(() => service.dispose());
  await service.start();
  const client = new Redis(service.url);
  cleanUps.push(() => client.disconnect());
  return { url: service.url as string, port: Number(new URL(service.url).port), client };
}

async function listen(front: Server): Promise<number> {
  cleanUps.push(() => front.close());
  await once(front.listen(0, LOOPBACK), 'listening');
  return (front.address() as AddressInfo).port;
}

function forward(socket: Socket, port: number): void {
  pipeline(socket, connect(port, LOOPBACK), socket, () => {});
}

/** An address such as providers give, which leads each new connection to the node of the moment. */
async function addressOf(currentPort: () => number): Promise<string> {
  const front = createServer((socket) => forward(socket, currentPort()));
  return `redis://${LOOPBACK}:${await listen(front)}`;
}

/** A run that is accepted while Redis refuses writes is played once `mend` has ended that. */
async function expectRecovery(reply: string, mend: () => unknown): Promise<void> {
  const { api, server } = deployment;
  expect(await api.send('GET', '/health/ready')).toMatchObject({
    status: 503,
    body: { ready: false, database: true, queue: false },
  });
  expect((await scrape(api)).scrimmage_queue_up).toBe(0);
  const { id } = await api.post('/v1/matches', DEMO_MATCH);

  await mend();

  expect((await api.get(`/v1/matches/${id}?wait=30`)).status).toBe('COMPLETED');
  await eventually(() => api.get('/health/ready'));
  expect(logOf(server).filter(({ msg }) => msg.startsWith('Redis'))).toMatchObject([
    { msg: expect.stringMatching(/^Redis refuses writes/), reply: expect.stringContaining(reply) },
    { msg: 'Redis is back' },
  ]);
}

test('after a failover, the service leaves the demoted Redis for the new primary', async () => {
  const [first, second] = await Promise.all([startRedis(), startRedis()]);
  let primary = first;
  await deployment.start({ REDIS_URL: await addressOf(() => primary.port) });
  await deployment.api.play(DEMO_MATCH);

  await first.client.replicaof(LOOPBACK, second.port);

  expect(await first.client.ping()).toBe('PONG');
  // Their jobs are refused at about the same time.
  const batch = { matches: [DEMO_MATCH, DEMO_MATCH] };
  await Promise.all(
    Array.from({ length: 12 }, () => deployment.api.post('/v1/matches/batch', batch)),
  );
  await expectRecovery('READONLY', () => (primary = second));
});

test('a service that starts on a full Redis waits for room', async () => {
  const { url, client } = await startRedis({ maxmemory: 1 });
  await deployment.start({ REDIS_URL: url });

  await expectRecovery('OOM', () => client.config('SET', 'maxmemory', 0));
});

test('a user who may not write our keys is refused at the start', async () => {
  const { port, client } = await startRedis();
  await client.acl('SETUSER', 'guest', 'on', '>secret', '~theirs:*', '+@all');
  const REDIS_URL = `redis://guest:secret@${LOOPBACK}:${port}`;

  await expect(deployment.start({ REDIS_URL, REDIS_PREFIX: 'games' })).rejects.toThrow(
    'does not let this user write the keys games:*',
  );
});

test('a cluster needs a hash tag in the prefix, and the node that holds its slot', async () => {
  const startNode = async () => {
    const busPort = await sparePort();
    const node = await startRedis({ 'cluster-enabled': 'yes', 'cluster-port': busPort });
    return { ...node, busPort };
  };
  const holder = await startNode();
  const other = await startNode();
  await other.client.call('CLUSTER', 'ADDSLOTS', 0);
  await holder.client.call('CLUSTER', 'ADDSLOTSRANGE', 1, 16_383);
  await holder.client.call('CLUSTER', 'MEET', LOOPBACK, other.port, other.busPort);
  for (const { client } of [holder, other])
    await eventually(async () => expect(await client.cluster('INFO')).toContain('state:ok'));
  let node = other;
  const REDIS_URL = await addressOf(() => node.port);

  await expect(deployment.start({ REDIS_URL, REDIS_PREFIX: 'games' })).rejects.toThrow(
    'is a cluster, which needs a hash tag: set REDIS_PREFIX={games}.',
  );

  await deployment.start({ REDIS_URL, REDIS_PREFIX: '{games}' });
  await expectRecovery('MOVED', () => (node = holder));
});

test('over TLS, every connection names the host, and trusts a private authority', async () => {
  const redis = await startRedis();
  const { authority, certificate, key } = issueCertificates(scratch.folder);
  const names = new Set<unknown>();
  const front = createTlsServer({ cert: readFileSync(certificate), key: readFileSync(key) });
  front.on('secureConnection', (socket) => {
    names.add(socket.servername);
    forward(socket, redis.port);
  });
  const REDIS_URL = `rediss://localhost:${await listen(front)}`;

  await deployment.start({ REDIS_URL, NODE_EXTRA_CA_CERTS: authority });
  await deployment.api.play(DEMO_MATCH);

  expect([...names]).toEqual(['localhost']);
});
