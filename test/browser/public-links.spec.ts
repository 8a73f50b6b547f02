import { useVisitor } from '../support/browser.js';
import { button } from '../support/player.js';
import { DEMO_MATCH } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';

const server = useSharedServer('keyed');
const { api } = server;

describe('a visitor with no key', () => {
  const visitor = useVisitor({ api });

  test('finds a link as good after a page that needs a key, until it is revoked', async () => {
    visitor.expectRefusals(401);
    const { id } = await api.play(DEMO_MATCH);
    const { url, token } = await api.post(`/v1/matches/${id}/share`);
    const page = await visitor.open(`${url}&tick=0`);
    const leaveAndReturn = async () => {
      await page.getByRole('link', { name: 'Scrimmage' }).click();
      await page.getByText('Ask whoever runs this server for one.').waitFor();
      await page.goBack();
    };

    await leaveAndReturn();
    await page.getByRole('slider', { name: 'Seek' }).waitFor();
    const { home, away } = await api.withKey(token).get(`/v1/matches/${id}`);
    expect(await page.locator('h1').textContent()).toBe(`${home.name} v ${away.name}`);

    await api.delete(`/v1/matches/${id}/share`);
    await leaveAndReturn();
    await page.getByText('This link is wrong or has been revoked.').waitFor();
  });

  test('is told in plain words why an embedded match is not shown', async () => {
    visitor.expectRefusals(401);
    const { id } = await api.play(DEMO_MATCH);
    const { token } = await api.post(`/v1/matches/${id}/share`);
    await api.delete(`/v1/matches/${id}/share`);

    for (const [query, words] of [
      [`?token=${token}`, 'This link is wrong or has been revoked.'],
      ['', 'This match is not public.'],
    ] as const) {
      const page = await visitor.open(`/embed/matches/${id}${query}`);
      await page.getByText(words).waitFor();

      expect((await server.keyless.send('GET', `/v1/matches/${id}${query}`)).status).toBe(401);
      expect(await page.locator('body').innerText()).not.toMatch(/key|header/i);
      expect(await page.getByRole('link').getAttribute('href')).toBe(`/matches/${id}`);
    }
    await visitor.review('embed-refused');
  });
});

describe('the Share card', () => {
  const visitor = useVisitor(server);

  test('counts the live links as the API does, after a reload too', async () => {
    const { id, viewerUrl } = await api.play(DEMO_MATCH);
    const page = await visitor.open(`${viewerUrl}?tick=0`);
    const expectLinks = async (liveLinks: number, words: string) => {
      await page.getByRole('region', { name: 'Share' }).getByText(words).waitFor();
      expect(await api.get(`/v1/matches/${id}/share`)).toMatchObject({ liveLinks });
    };

    await expectLinks(0, 'This match has no public link.');
    await button(page, 'Make a public link').click();
    await expectLinks(1, 'This match has 1 public link.');
    await api.post(`/v1/matches/${id}/share`);
    await page.reload();
    await expectLinks(2, 'This match has 2 public links.');
    await button(page, 'Revoke public links').click();
    await expectLinks(0, 'Every public link to this match is revoked.');
  });

  test("does not call another key's link revoked", async () => {
    const { secret } = await api.post('/v1/keys', { scopes: ['SUBMIT'] });
    const { id, viewerUrl } = await api.withKey(secret).play(DEMO_MATCH);
    await api.post(`/v1/matches/${id}/share`);
    await visitor.page.addInitScript(`sessionStorage['scrimmage.key'] = '${secret}'`);
    const page = await visitor.open(`${viewerUrl}?tick=0`);

    await button(page, 'Revoke public links').click();
    await page.getByText('still has 1 public link that another key made').waitFor();
    expect(await api.get(`/v1/matches/${id}/share`)).toMatchObject({ liveLinks: 1 });
  });
});
