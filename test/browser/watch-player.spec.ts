import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import { HOSTILE_NAME, useVisitor } from '../support/browser.js';
import { useDeployment } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { NOT_DUE, PlantedRuns } from '../support/planted-runs.js';
import { button, seekTo, tickOf, waitForTick } from '../support/player.js';
import { useScratchFolder } from '../support/scratch-folder.js';

const deployment = useDeployment();
const { api } = deployment;
const visitor = useVisitor(deployment);
const scratch = useScratchFolder();
const planted = new PlantedRuns(deployment);

let long: any;
let duel: any;
let goals: any[];

beforeAll(async () => {
  const home = { name: HOSTILE_NAME, random: true };
  long = await api.play({ seed: 'long', game: { turboTag: { home, away: { size: 5 } } } });
  duel = await api.play({ seed: 'duel', game: { battleBots: { home, away: { random: true } } } });
  goals = await api.all(`/v1/matches/${long.id}/events?type=GOAL`);
});

test('obeys the keys that it lists, but leaves a field its own', async () => {
  const page = await visitor.open(`${long.viewerUrl}?tick=0`);
  await page.locator('.key-marks .event-mark').first().waitFor();
  const moves: [string, number][] = [
    ['ArrowRight', 1],
    ['l', 41],
    ['ArrowLeft', 40],
    ['j', 0],
    ['n', goals[0].tick],
    ['n', goals[1].tick],
    ['p', goals[0].tick],
    ['End', 12_000],
    ['Home', 0],
  ];
  for (const [key, tick] of moves) {
    await page.keyboard.press(key);
    expect([key, await tickOf(page)]).toEqual([key, tick]);
  }
  for (const key of ['+', '+', '-']) await page.keyboard.press(key);
  expect(await page.getByLabel('Speed').inputValue()).toBe('2');

  await page.getByRole('slider', { name: 'Seek' }).press('ArrowRight');
  await page.getByLabel('Embed code').press('End');
  expect(await tickOf(page)).toBe(1);

  await page.getByRole('slider', { name: 'Seek' }).press('Space');
  await waitForTick(page, (tick) => tick > 1);
  await page.keyboard.press('Space');
  await button(page, 'Play').waitFor();
  await page.keyboard.press('f');
  await page.locator('.theatre:fullscreen').waitFor();
});

test('seeks from a mark and from the play-by-play, which follows the playhead', async () => {
  const page = await visitor.open(`${long.viewerUrl}?tick=9000`);
  const lines = page.getByRole('region', { name: 'Play-by-play' }).getByRole('button');
  const current = lines.and(page.locator('[aria-current=true]'));
  const recent = await api.all(`/v1/matches/${long.id}/events?fromTick=8900&toTick=9000`);
  expect(await current.textContent()).toContain(recent.at(-1).text);
  expect(await lines.last().getAttribute('aria-current')).toBe('true');
  const [list, line] = [await page.locator('ol').boundingBox(), await current.boundingBox()];
  expect(line!.y + line!.height).toBeCloseTo(list!.y + list!.height, -1);

  await current.press('ArrowUp');
  await page.keyboard.press('Enter');
  expect(await tickOf(page)).toBe(recent.at(-2).tick);

  await page.getByLabel('Key events', { exact: true }).check();
  await lines.nth(1).click();
  expect(await tickOf(page)).toBe(goals[1].tick);

  await page.locator('.key-marks .event-mark').last().click();
  expect(await tickOf(page)).toBe(12_000);
});

test('plays only the highlights, and tells none before it is seen', async () => {
  const { clips } = await api.get(`/v1/matches/${long.id}/highlights`);
  const page = await visitor.open(`${long.viewerUrl}?tick=0`);
  const list = page.getByRole('region', { name: 'Highlights' });
  await button(page, 'Highlights').waitFor();
  await page.keyboard.press('h');
  await list.waitFor();
  await page.reload();
  await list.waitFor();
  expect(await page.locator('.clip-mark').count()).toBe(clips.length);
  expect(await page.getByLabel('Link', { exact: true }).inputValue()).toContain('highlights=true');

  await button(page, 'Next highlight').click();
  await page.keyboard.press('n');
  expect(await tickOf(page)).toBe(clips[1].fromTick);
  await page.getByText(`Highlight 2 of ${clips.length}`).waitFor();
  expect(await list.textContent()).toContain(clips[0].text);
  for (const { text } of clips.slice(1)) expect(await page.content()).not.toContain(text);
  await visitor.review('highlights');

  await page.evaluate(`window.shown = []; (function note() {
    shown.push(document.querySelector('[aria-label=Seek]').valueAsNumber);
    requestAnimationFrame(note);
  })()`);
  await page.getByLabel('Speed').selectOption('32');
  await button(page, 'Play').click();
  await page.locator('.caption.final').waitFor();
  const places = (await page.evaluate<number[]>('shown')).map((tick) =>
    clips.findIndex(({ fromTick, toTick }: any) => tick >= fromTick && tick <= toTick),
  );
  expect([...new Set(places)]).toEqual([...clips.keys()].slice(1));
  expect(await list.textContent()).toContain(clips.at(-1).text);

  await button(page, 'Highlights').click();
  await page.getByRole('region', { name: 'Play-by-play' }).waitFor();
  expect(page.url()).not.toContain('highlights');
});

test('the play-by-play keeps up under a resting mouse', async () => {
  const page = await visitor.open(`${long.viewerUrl}?tick=3000`);
  const list = page.getByRole('region', { name: 'Play-by-play' }).getByRole('list');
  await list.hover();
  await page.mouse.wheel(0, -10_000);
  await eventually(async () => expect(await list.evaluate((one) => one.scrollTop)).toBe(0));
  await page.keyboard.press('Space');

  await eventually(async () => {
    const line = (await list.locator('[aria-current=true]').boundingBox())!;
    const shown = (await list.boundingBox())!;
    expect(line.y).toBeLessThan(shown.y + shown.height);
  });
});

test('fetches a long match as it plays, and recovers from a failed request', async () => {
  const asked: number[] = [];
  visitor.page.on('request', (request) => {
    const { pathname, searchParams } = new URL(request.url());
    if (pathname.endsWith('/frames')) asked.push(Number(searchParams.get('fromTick')));
  });
  const page = await visitor.open(`${long.viewerUrl}?tick=5900`);
  await page.getByText('First half').waitFor();
  await page.getByLabel('Speed').selectOption('32');
  await button(page, 'Play').click();
  await page.getByText('Second half').waitFor();
  await button(page, 'Pause').click();
  expect(Math.min(...asked)).toBeGreaterThan(5000);
  expect(Math.max(...asked)).toBeLessThan((await tickOf(page)) + 1000);

  visitor.expectRefusals(503);
  await page.route('**/frames?*', (route) => route.fulfill({ status: 503 }));
  await seekTo(page, 100);
  await page.getByRole('alert').waitFor();
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await page.getByText('First half').waitFor();
});

test('stays still for a visitor who prefers reduced motion', async () => {
  await visitor.page.emulateMedia({ reducedMotion: 'reduce' });
  const page = await visitor.open(duel.viewerUrl);

  await button(page, 'Play').waitFor();
  expect(await tickOf(page)).toBe(0);
  expect(await page.getByLabel('Follow the bots').isChecked()).toBe(false);
});

test("loads the user's own floor, and says why it refuses another file", async () => {
  const page = await visitor.open(`${duel.viewerUrl}?tick=0`);
  const floor = () => page.locator('.pitch image').getAttribute('href');
  const shipped = await floor();
  expect((await fetch(api.origin + shipped)).headers.get('content-type')).toMatch('image/svg');
  const load = (name: string, content: string | Buffer) =>
    page
      .getByLabel('Load a floor')
      .setInputFiles({ name, mimeType: 'image/svg+xml', buffer: Buffer.from(content) });
  const picture = (width: number) =>
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="9" onload="alert(1)"><rect width="9" height="9" fill="tan"/></svg>`;

  for (const [content, cause] of [
    ['Dear diary', 'it is not an image'],
    [Buffer.alloc(5_000_001), 'it is over 5 MB'],
    [picture(8193), 'it is over 8192 pixels'],
  ] as const) {
    await load(HOSTILE_NAME, content);
    await page
      .getByRole('alert')
      .getByText(`${HOSTILE_NAME} cannot be the floor: ${cause}`)
      .waitFor();
    expect(await floor()).toBe(shipped);
  }

  await load('sand.svg', picture(9));
  await button(page, 'Usual floor').waitFor();
  expect(await floor()).toMatch(/^blob:/);
  expect(await page.getByRole('alert').count()).toBe(0);
  await visitor.review('watch-own-floor');
  await button(page, 'Usual floor').click();
  await eventually(async () => expect(await floor()).toBe(shipped));
});

test('copies a link to a moment, downloads both files and verifies', async () => {
  await visitor.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const page = await visitor.open(`${duel.viewerUrl}?tick=7`);
  await page.getByLabel('Start at this moment').check();
  await button(page, 'Copy link').click();
  await button(page, 'Copied link').waitFor();
  expect(await page.evaluate('navigator.clipboard.readText()')).toBe(`${duel.viewerUrl}?tick=7`);

  for (const [file, content] of [
    ['replay', duel.result.logHash],
    ['transcript', HOSTILE_NAME],
  ]) {
    const saving = page.waitForEvent('download');
    await button(page, `Download ${file}`).click();
    expect(fs.readFileSync(await (await saving).path(), 'utf8')).toContain(content);
  }
  await button(page, 'Verify').click();
  await page.getByText('Verified', { exact: true }).waitFor();
});

test('an embedded match fits its frame, and plays only when asked', async () => {
  const page = await visitor.open(`${duel.viewerUrl}?tick=0`);
  const code = await page.getByLabel('Embed code').inputValue();
  await page.goto(pathToFileURL(scratch.write('blog.html', code)).href);
  const frame = page.frameLocator('iframe');
  await frame.getByRole('button', { name: 'Play', exact: true }).waitFor();
  expect(await frame.getByRole('navigation').count()).toBe(0);
  expect(
    await page.frames()[1]!.evaluate('document.documentElement.scrollHeight - innerHeight'),
  ).toBe(0);
  expect(await frame.getByRole('link').getAttribute('href')).toBe(`/matches/${duel.id}`);

  await visitor.open(`/embed/matches/${long.id}?autoplay`);
  await waitForTick(page, (tick) => tick > 0);
  await button(page, 'Pause').click();
  await visitor.review('watch-embedded');
});

test('follows a match that is queued, cancelled and tried again, and then plays it', async () => {
  const page = await visitor.open(`/matches/${await planted.plant(NOT_DUE)}`);
  await page.getByText('This match is waiting for its turn.').waitFor();
  await visitor.review('watch-queued');

  await button(page, 'Cancel').click();
  await page.getByText('This match was cancelled').waitFor();
  await button(page, 'Retry').click();
  await waitForTick(page, (tick) => tick > 0);
});

test('says that a match is running, has failed or does not exist', async () => {
  const page = await visitor.open(`/matches/${await planted.startEndless()}`);
  await page.getByText('This match is being played.').waitFor();
  await button(page, 'Cancel').click();

  const failed = await planted.plant({ rulesVersion: 999 });
  const { error } = await api.get(`/v1/matches/${failed}?wait=30`);
  await visitor.open(`/matches/${failed}`);
  await page.getByText('This match could not be played').waitFor();
  await page.getByText(error.message).waitFor();
  await visitor.review('watch-failed');

  visitor.expectRefusals(404);
  await visitor.open('/matches/nothing');
  expect(await page.getByRole('alert').textContent()).toContain('nothing');
});

test('says so while the server is down, and goes on when it is back', async () => {
  visitor.expectOutage();
  visitor.expectRefusals(503);
  const page = await visitor.open(`/matches/${await planted.plant(NOT_DUE)}`);
  const notice = page.getByText('The server is not answering');
  await page.getByText('This match is waiting for its turn.').waitFor();
  expect(await notice.count()).toBe(0);

  await deployment.stop('SIGKILL');
  await notice.waitFor();
  await page.getByRole('link', { name: 'Matches' }).click();
  await page.getByRole('alert').waitFor();
  await visitor.review('outage');

  await deployment.start({ PORT: new URL(api.origin).port });
  await page.getByRole('table', { name: 'Recent matches' }).waitFor();
  expect(await notice.count()).toBe(0);
});
