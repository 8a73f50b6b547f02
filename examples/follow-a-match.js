// Submits a match, follows it, and receives and verifies its webhook. With a server running:
//   node examples/follow-a-match.js http://127.0.0.1:3000
// If the server has keys, set SCRIMMAGE_KEY, and list 127.0.0.1 in its WEBHOOK_ALLOW_LIST.
import { EventEmitter, on, once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { createScrimmageClient, followRun, unwrap } from 'scrimmage/client';
import { Webhook } from 'standardwebhooks';

const baseUrl = process.argv[2] ?? 'http://127.0.0.1:3000';
const client = createScrimmageClient({ baseUrl, key: process.env.SCRIMMAGE_KEY });

const receiver = createServer().listen(0, '127.0.0.1');
await once(receiver, 'listening');
const webhook = await unwrap(
  client.POST('/v1/webhooks', {
    body: { url: `http://127.0.0.1:${receiver.address().port}`, events: ['match.completed'] },
  }),
);

const inbox = new EventEmitter();
const events = on(inbox, 'event', { signal: AbortSignal.timeout(60_000) });
receiver.on('request', async (request, response) => {
  try {
    const event = new Webhook(webhook.secret).verify(await text(request), request.headers);
    response.writeHead(204).end(() => inbox.emit('event', event));
  } catch {
    response.writeHead(400).end();
  }
});

try {
  const home = { members: [{ class: 'FIGHTER' }, { class: 'FIGHTER' }, { class: 'MAGE' }] };
  const { id, viewerUrl } = await unwrap(
    client.POST('/v1/matches', {
      body: { seed: 'demo', game: { rpg: { home, away: { random: true } } } },
    }),
  );
  console.log(`Watch it at ${viewerUrl}`);

  for await (const match of followRun(client, 'matches', id)) console.log(match.status);

  // The webhook hears of every match in the workspace.
  for await (const [{ type, data }] of events) {
    if (data.id !== id) continue;
    console.log(`Verified ${type}: winner ${data.result.winner}, logHash ${data.result.logHash}`);
    break;
  }
} finally {
  await unwrap(client.DELETE('/v1/webhooks/{id}', { params: { path: { id: webhook.id } } }));
  receiver.close();
}
