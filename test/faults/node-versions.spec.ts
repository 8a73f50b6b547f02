import { once } from 'node:events';
import { request } from 'node:http';
import { delimiter } from 'node:path';
import { json } from 'node:stream/consumers';
import { createPostgres } from '../../scripts/services/postgres.js';
import type { Service } from '../../scripts/services/service.js';
import { ApiClient } from '../support/api-client.js';
import { DEMO_MATCH } from '../support/rpg-inputs.js';
import { MAIN, ScrimmageProcess } from '../support/scrimmage-process.js';
import { askOverSocket, RUN_UPDATED } from '../support/socket-client.js';

const OTHER_NODES = (process.env.TEST_NODES ?? '').split(delimiter).filter(Boolean);

// On PostgreSQL, because SQLite's binary fits only the Node that it was compiled for.
let postgres: Service;
let server: ScrimmageProcess | undefined;
let stored: any;

async function serveOn(node: string): Promise<ApiClient> {
  const variables = { DATABASE_URL: postgres.url, PORT: '0', WORKER_THREADS: '1' };
  server = new ScrimmageProcess(['serve'], variables, undefined, MAIN, node);
  const [, origin] = await server.printed(/listening on (\S+)\n/);
  return new ApiClient(() => origin!);
}

/** Submits a match as `curl --http2` does, which holds a long body back until it is asked for. */
async function playOfferingHttp2({ origin }: ApiClient, isBodyHeldBack: boolean): Promise<any> {
  const sent = request(`${origin}/v1/matches?wait=30`, {
    method: 'POST',
    agent: false,
    headers: {
      connection: 'Upgrade, HTTP2-Settings',
      upgrade: 'h2c',
      'content-type': 'application/json',
      ...(isBodyHeldBack && { expect: '100-continue' }),
    },
  });
  if (isBodyHeldBack) await once(sent, 'continue');
  const [response] = await once(sent.end(JSON.stringify(DEMO_MATCH)), 'response');
  return json(response);
}

beforeAll(async () => {
  postgres = await createPostgres();
  await postgres.start();
});
afterEach(() => server?.end('SIGKILL'));
afterAll(() => postgres?.dispose());

test.each([process.execPath, ...OTHER_NODES])(
  '%s plays the same match, whether or not HTTP/2 is offered, and opens a WebSocket',
  async (node) => {
    const api = await serveOn(node);
    stored ??= await api.play(DEMO_MATCH);

    for (const isBodyHeldBack of [false, true])
      expect((await playOfferingHttp2(api, isBodyHeldBack)).result).toEqual(stored.result);
    expect(await askOverSocket(api.origin, undefined, RUN_UPDATED, { id: stored.id })).toEqual({
      data: { runUpdated: { id: stored.id, status: 'COMPLETED', progress: 1 } },
    });
    expect(await server!.end('SIGTERM')).toBe(0);
  },
);
