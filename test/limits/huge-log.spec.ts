import { createHash } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { hugeMatch, useCappedServer } from '../support/capped-server.js';
import { eventually } from '../support/eventually.js';
import {
  aliases,
  ask,
  askEveryWay,
  refusalTo,
  stalledReader,
  times,
} from '../support/large-requests.js';
import { DEMO_MATCH } from '../support/rpg-inputs.js';
import { openSocket } from '../support/socket-client.js';

const server = useCappedServer();
const { api } = server;
let id: string;

beforeAll(async () => {
  ({ id } = await api.post('/v1/matches', hugeMatch()));
  await eventually(async () => {
    expect((await api.get(`/v1/matches/${id}?wait=30`)).status).toBe('COMPLETED');
  });
});

async function readWhole(response: IncomingMessage) {
  const hash = createHash('sha256');
  let bytes = 0;
  let ending = Buffer.alloc(0);
  for await (const piece of response) {
    hash.update(piece);
    bytes += piece.length;
    ending = Buffer.concat([ending, piece.subarray(-100)]).subarray(-100);
  }
  return { bytes, ending: ending.toString(), hash: hash.digest('hex') };
}

/** Streams advance in turn, so by the end of one that is read, the stalled ones have filled up. */
async function readBesideStalled(route: string, count: number) {
  const url = `${api.origin}/v1/matches/${id}/${route}`;
  const stalled = await Promise.all(times(count, () => stalledReader(url)));
  const { value, answered } = await server.beside(stalledReader(url).then(readWhole));
  return { stalled, whole: value, answered, peakMib: server.peakMib };
}

test.each([
  ['replay', /}]}\n$/],
  ['transcript', /draw.*\n$/i],
])('ten times the stalled readers of a %s take at most twice the memory', async (route, ending) => {
  server.forgetPeak();
  const few = await readBesideStalled(route, 8);
  const many = await readBesideStalled(route, 72);
  const resumed = await readWhole(few.stalled[0]!);
  for (const reader of [...few.stalled, ...many.stalled]) reader.destroy();

  expect(many.peakMib).toBeLessThan(2 * few.peakMib);
  expect(many.answered).toBeGreaterThan(0);
  expect(few.whole.bytes).toBeGreaterThan(80_000_000);
  expect(few.whole.ending).toMatch(ending);
  expect([many.whole, resumed]).toEqual([few.whole, few.whole]);
});

test.each(['replay', 'transcript'])('GraphQL refuses the %s, and points to REST', async (field) => {
  const result = await ask(api, `{ match(id: "${id}") { ${aliases(150, field)} } }`);

  expect(result).toEqual(refusalTo('send'));
  expect(result.errors[0].message).toContain('REST');
});

test('one filtered search of the events is answered, and twenty are refused', async () => {
  const search = 'events(type: ["MATCH_ENDED"]) { items { tick } }';
  const { match } = await api.graphql(`{ match(id: "${id}") { ${search} } }`);
  const { value, answered } = await server.beside(askEveryWay(api, id, aliases(20, search)));

  expect(match.events.items).toEqual([{ tick: 10_000 }]);
  expect(value).toEqual(times(3, () => refusalTo('decode')));
  expect(answered).toBeGreaterThan(0);
});

test('its highlights are found, and count as all the bytes that were read for them', async () => {
  const field = 'highlights { clips { toTick } }';
  const { match } = await api.graphql(`{ match(id: "${id}") { ${field} } }`);

  expect(match.highlights.clips.at(-1)).toEqual({ toTick: 10_000 });
  expect(await ask(api, `{ match(id: "${id}") { ${aliases(20, field)} } }`)).toEqual(
    refusalTo('decode'),
  );
});

test("verifications hold up none of the owner's reads, and stop when their callers leave", async () => {
  const small = await api.play(DEMO_MATCH);
  const leaving = new AbortController();
  const socket = openSocket(api.origin);
  const query = `mutation { verifyMatch(id: "${id}") { verified } }`;
  // Any one of the three crowds would outlast the test, if it went on.
  const callers = times(100, () => [
    fetch(`${api.origin}/v1/matches/${id}/verify`, { method: 'POST', signal: leaving.signal }),
    fetch(`${api.origin}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ query }),
      signal: leaving.signal,
    }),
    socket.iterate({ query }).next(),
  ]);
  const gone = Promise.allSettled(callers.flat());
  await sleep(1000);

  expect(await api.get(`/v1/matches/${small.id}/transcript`)).toMatch(/\w+/);
  expect((await api.get(`/v1/matches/${small.id}/replay`)).seed).toBe('demo');
  leaving.abort();
  socket.terminate();
  await gone;
  expect((await api.post(`/v1/matches/${id}/verify`)).verified).toBe(true);
});
