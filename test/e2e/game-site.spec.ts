import { readFileSync } from 'node:fs';
import { ApiClient } from '../support/api-client.js';
import { GUIDE_BLOCKS, useGameSite } from '../support/game-site.js';
import { useSharedServer } from '../support/shared-server.js';

const server = useSharedServer('keyed');
const { api } = server;
const site = useGameSite(server);
const backend = new ApiClient(() => site.origin);

async function visit(body: object, cookie = '') {
  const answer = await backend.with({ cookie }).send('POST', '/token', body);
  const user = answer.body?.token && (await api.withKey(answer.body.token).get('/v1/me'));
  const [setCookie] = answer.headers.getSetCookie();
  return { ...answer, user, setCookie, cookie: setCookie?.split(';')[0] };
}

test('a visitor is the same user at the next visit, and never sees the key', async () => {
  const first = await visit({ name: 'Ada' });
  const second = await visit({ name: 'Someone else' }, `theme=dark; ${first.cookie}`);

  expect(first.setCookie).toMatch(/HttpOnly.*SameSite=Strict/);
  expect(second.user).toEqual(first.user);
  expect(JSON.stringify(first.body)).not.toContain(server.key);
});

test("nothing that can be read of a visitor gets that visitor's token", async () => {
  const { id, name, externalId } = (await visit({ name: 'Bo' })).user;

  for (const known of [id, name, externalId, externalId.split(':')[1]]) {
    expect((await visit({ id, externalId }, `visitor=${known}`)).body).toBeNull();
    const claim = await visit({ id, name, externalId }, `visitor=${known}`);
    expect(claim.user.id).not.toBe(id);
    expect(claim.cookie).not.toContain(known);
  }
});

test("a bad name is explained, and another site's form makes no visitor", async () => {
  const blank = await visit({ name: ' ' });
  const form = await backend
    .with({ 'content-type': 'text/plain' })
    .send('POST', '/token', { name: 'Eve' });

  expect(blank).toMatchObject({ status: 400, body: { message: expect.stringContaining('name') } });
  expect([form.body, blank.cookie, form.headers.getSetCookie()]).toEqual([null, undefined, []]);
});

test("the guide's code is the example's", () => {
  const bare = (code: string) => code.replace(/\s+/g, '');
  const example = ['server.js', 'public/page.js']
    .map((name) => readFileSync(new URL(`../../examples/game-site/${name}`, import.meta.url)))
    .join('');
  const excerpts = GUIDE_BLOCKS.filter(({ language }) => ['js', 'graphql'].includes(language));

  expect(excerpts.length).toBeGreaterThan(0);
  expect(excerpts.filter(({ code }) => !bare(example).includes(bare(code)))).toEqual([]);
});
