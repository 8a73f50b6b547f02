// The whole backend of a game site: it serves a page, and hands each visitor a token of their own.
// docs/game-site.md says how to run it.
import { createHash, randomBytes } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import express from 'express';
import { createScrimmageClient, ScrimmageError, unwrap } from 'scrimmage/client';

const { SCRIMMAGE_URL = 'http://127.0.0.1:3000', SCRIMMAGE_KEY, JOIN_CODE, PORT } = process.env;
if (!JOIN_CODE) throw new Error('Set JOIN_CODE to the joinCode of a BattleBots league.');

const scrimmage = createScrimmageClient({ baseUrl: SCRIMMAGE_URL, key: SCRIMMAGE_KEY });
const COOKIE = { httpOnly: true, sameSite: 'strict', maxAge: 365 * 24 * 60 * 60 * 1000 };

/** A hash, so that whoever can read the list of users still cannot make anyone's cookie. */
function externalIdOf(secret) {
  return `visitor:${createHash('sha256').update(secret).digest('hex')}`;
}

/** Only the cookie says who is asking. Nothing in the body does. */
async function knownVisitor(request) {
  const secret = /(?:^|; )visitor=(\w+)/.exec(request.headers.cookie ?? '')?.[1];
  if (!secret) return undefined;
  const query = { externalId: externalIdOf(secret) };
  return (await unwrap(scrimmage.GET('/v1/users', { params: { query } }))).items[0];
}

async function newVisitor(name, request, response) {
  const secret = randomBytes(32).toString('hex');
  const body = { name, externalId: externalIdOf(secret) };
  const user = await unwrap(scrimmage.POST('/v1/users', { body }));
  response.cookie('visitor', secret, { ...COOKIE, secure: request.secure });
  return user;
}

const app = express();

// It reads only JSON, which another site's form cannot send.
app.post('/token', express.json({ limit: '1kb' }), async (request, response) => {
  response.set('Cache-Control', 'no-store');
  const name = request.body?.name;
  let user = await knownVisitor(request);
  if (!user && name !== undefined) user = await newVisitor(name, request, response);
  if (!user) return response.json(null);
  const { token } = await unwrap(
    scrimmage.POST('/v1/users/{id}/tokens', {
      params: { path: { id: user.id } },
      body: { expiresInSeconds: 3600 },
    }),
  );
  response.json({ token, baseUrl: SCRIMMAGE_URL, joinCode: JOIN_CODE });
});

// The page's import map names these, so that it needs no bundler.
const folderOf = (url) => express.static(fileURLToPath(new URL('.', url)));
for (const name of ['scrimmage/client', 'openapi-fetch', 'eventsource-parser']) {
  app.use(`/modules/${name}`, folderOf(import.meta.resolve(name)));
}
app.use(folderOf(import.meta.resolve('./public/index.html')));

app.use((error, request, response, next) => {
  if (response.headersSent) return next(error);
  // Any other refusal is about the site's own key or server, and is not for visitors.
  const isVisitorsFault = error instanceof ScrimmageError ? error.status === 400 : error.expose;
  if (isVisitorsFault) return response.status(error.status).json({ message: error.message });
  console.error(error);
  response.status(502).json({ message: 'The game is not available. Try again later.' });
});

const server = app.listen(PORT ?? 8080, '127.0.0.1', (error) => {
  if (error) throw error;
  console.log(`The site is at http://127.0.0.1:${server.address().port}`);
});
