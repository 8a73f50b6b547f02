import { HOSTILE_NAME, useVisitor } from '../support/browser.js';
import { useDeployment } from '../support/deployment.js';
import { button, waitForTick } from '../support/player.js';

const ADMIN_KEY = 'the-admin-key-of-the-browser-tests';
const deployment = useDeployment({ ADMIN_KEY });
const admin = deployment.api.withKey(ADMIN_KEY);
const visitor = useVisitor(deployment);

const play = () =>
  admin.play({
    game: { captureTheFlag: { home: { name: HOSTILE_NAME, size: 6 }, away: { size: 6 } } },
  });

test('a shared link plays, verifies and embeds its match with no key', async () => {
  const { id } = await play();
  const { url, token } = await admin.post(`/v1/matches/${id}/share`);
  const page = await visitor.open(url);

  await waitForTick(page, (tick) => tick > 0);
  await button(page, 'Pause').click();
  await button(page, 'Verify').click();
  await page.getByText('Verified', { exact: true }).waitFor();
  expect(await page.getByLabel('Link', { exact: true }).inputValue()).toBe(url);
  expect(await button(page, 'Make a public link').count()).toBe(0);

  const code = await page.getByLabel('Embed code').inputValue();
  await visitor.open(`${/src="([^"]+)"/.exec(code)![1]}&autoplay`);
  await waitForTick(page, (tick) => tick > 0);
  expect(await page.getByRole('link').getAttribute('href')).toBe(`/matches/${id}?token=${token}`);
});

test('the holder of a key makes a public link, and revokes it', async () => {
  visitor.expectRefusals(401);
  const { id, viewerUrl } = await play();
  const page = await visitor.open(`${viewerUrl}?tick=0`);
  await page.getByLabel('API key').fill(ADMIN_KEY);
  await button(page, 'Continue').click();

  await button(page, 'Make a public link').click();
  await page.getByText('Anyone with this link can watch').waitFor();
  const link = new URL(await page.getByLabel('Link', { exact: true }).inputValue());
  const guest = deployment.api.withKey(link.searchParams.get('token')!);
  expect((await guest.get(`/v1/matches/${id}`)).id).toBe(id);
  await visitor.review('watch-shared');

  await button(page, 'Revoke public links').click();
  await page.getByText('Every public link to this match is revoked.').waitFor();
  expect((await guest.send('GET', `/v1/matches/${id}`)).status).toBe(401);
  expect(await page.getByLabel('Link', { exact: true }).inputValue()).toBe(viewerUrl);
});
