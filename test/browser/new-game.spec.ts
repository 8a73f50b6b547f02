import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Locator, Page } from 'playwright-core';
import { ApiClient } from '../support/api-client.js';
import { useVisitor } from '../support/browser.js';
import { button, faultAt, field } from '../support/building.js';
import { CODE_BLOCKS } from '../support/docs-examples.js';
import { seekTo } from '../support/player.js';
import { useScratchFolder } from '../support/scratch-folder.js';
import { ScrimmageProcess } from '../support/scrimmage-process.js';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const BUILD_MILLISECONDS = 600_000;

const [GAME, REGISTRATION] = CODE_BLOCKS.filter(
  ({ page, language }) => page === 'docs/adding-a-game.md' && language === 'ts',
).map(({ code }) => code) as [string, string];

/**
 * What the guide's game leaves untried: no rules, text and nested fields, a scene of its own, and
 * an event that shares its type with one of BattleBots.
 */
const ODD_GAME = `
import { defineGame } from '../../engine/define-game.js';
import { event } from '../../engine/events.js';
import { integer, text } from '../../engine/input/fields.js';

export const oddOne = defineGame({
  id: 'oddOne',
  title: 'An Odd One',
  fields: {
    side: {
      motto: text('What it shouts.', { optional: true, max: 20 }),
      bids: integer('What it bids.', { optional: true, min: 0, max: 9, list: { min: 1, max: 3 } }),
    },
    events: { SHOT: event('The puck moves.', { side: integer('Not a Side.') }) },
  },
  setup: () => ({ x: 5 }),
  step(state, _random, emit) {
    state.x += 5;
    emit?.({ type: 'SHOT', side: 1 });
  },
  outcome: ({ x }) => (x < 25 ? null : { winner: null, reason: 'OVER' }),
  view: ({ x }) => ({
    homeScore: 0,
    awayScore: 0,
    entities: [
      { id: 'puck', kind: 'puck', side: null, x, y: 15, heading: 0, activity: 'sliding',
        stats: [{ name: 'runUp', value: x, max: 25 }] },
    ],
  }),
  scenery: () => ({
    width: 30, height: 20, unit: 'm', tickSeconds: 1,
    entities: [{ id: 'puck', kind: 'puck', side: null, name: 'The puck', role: null, radius: 1 }],
    shapes: [
      { kind: 'pad', form: 'CIRCLE', side: 'HOME', x: 5, y: 5, width: 6, height: 6 },
      { kind: 'pad', form: 'RECTANGLE', side: 'AWAY', x: 25, y: 5, width: 4, height: 6 },
    ],
  }),
});
`;

const RANDOM = { random: true };
const CONTEST = { home: { name: 'Ada', dice: 3 }, away: RANDOM, rules: { summitMetres: 40 } };
const INPUT = { seed: 'guide', game: { summit: CONTEST } };

let server: ScrimmageProcess | undefined;
let origin: string;
/** Takes as long as the other tests together, so it runs beside them. */
let regenerated: Promise<unknown> | undefined;
const api = new ApiClient(() => origin);

// Ahead of the folder's own hook, which removes it.
afterAll(() => Promise.all([server?.end('SIGKILL'), regenerated]));
const scratch = useScratchFolder();

/** Runs Node in the copy, and gives what it printed. */
async function node(...args: string[]): Promise<string> {
  const running = promisify(execFile)(process.execPath, args, { cwd: scratch.folder, env: {} });
  const { stdout } = await running.catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

function addGame(code: string, registration: string): void {
  const file = path.join('src/games', /'(.*)\.js'/.exec(registration)![1] + '.ts');
  fs.mkdirSync(scratch.path(path.dirname(file)));
  scratch.write(file, code);
  fs.appendFileSync(scratch.path('src/games/all.ts'), registration);
}

beforeAll(async () => {
  for (const name of fs.readdirSync(ROOT)) {
    if (!/^(src|migrations|scripts|vite\.config\.js|.*\.json)$/.test(name)) continue;
    fs.cpSync(path.join(ROOT, name), scratch.path(name), { recursive: true });
  }
  fs.symlinkSync(path.join(ROOT, 'node_modules'), scratch.path('node_modules'));
  addGame(GAME, REGISTRATION);
  addGame(ODD_GAME, "export { oddOne } from './odd-one/game.js';\n");
  await node('scripts/build.js');
  const main = scratch.path('dist/src/cli/main.js');
  server = new ScrimmageProcess(['serve'], { PORT: '0' }, scratch.folder, main);
  regenerated = node('scripts/schema.js')
    .then(() => node('node_modules/typescript/bin/tsc', '-p', 'src/web'))
    .catch((error) => error);
  origin = (await server.printed(/listening on (\S+)\n/))[1]!;
}, BUILD_MILLISECONDS);

test('the game is at most 80 lines in one file, and one line of registration', () => {
  expect(GAME.trimEnd().split('\n').length).toBeLessThanOrEqual(80);
  expect(REGISTRATION).toBe("export { summit } from './summit/game.js';\n");
});

test("the first start still stores the other games' examples", async () => {
  expect(await api.all('/v1/teams?game=turboTag')).not.toEqual([]);
});

test('it plays the same match over REST, over GraphQL and in the engine', async () => {
  const match = await api.play(INPUT);
  const events = await api.all(`/v1/matches/${match.id}/events?type=CLIMBED`);
  const { submitMatch } = await api.graphql(
    `mutation ($input: MatchInput!) {
      submitMatch(input: $input, waitSeconds: 30) {
        result { logHash }
        events(type: ["CLIMBED"]) { items { ... on SummitClimbedEvent { side metres } } }
      }
    }`,
    { input: INPUT },
  );
  const inEngine = await node(
    '--input-type=module',
    '--eval',
    `import { playMatch, setUpMatch } from 'scrimmage/engine';
    console.log(playMatch(await setUpMatch(${JSON.stringify(INPUT)})).result.logHash);`,
  );

  expect(match.config.home).toMatchObject({ dice: 3, route: 'RIDGE', roped: false });
  expect(Math.max(match.result.homeScore, match.result.awayScore)).toBeGreaterThanOrEqual(40);
  expect(events).not.toEqual([]);
  expect(submitMatch).toEqual({
    result: { logHash: match.result.logHash },
    events: { items: events.map(({ side, metres }) => ({ side, metres })) },
  });
  expect(inEngine.trim()).toBe(match.result.logHash);
  expect(await api.post(`/v1/matches/${match.id}/verify`)).toMatchObject({ verified: true });
});

test.each([
  ['home.dice', { home: { dice: 6 } }],
  ['home.route', { home: { route: 'LIFT' } }],
  ['away.wings', { away: { wings: true } }],
  ['away.id', { away: { id: 'saved' } }],
  ['rules.summitMetres', { rules: { summitMetres: 'high' } }],
])('a bad %s is refused by name', async (name, change) => {
  const { status, body } = await api.send('POST', '/v1/matches', {
    game: { summit: { ...CONTEST, ...change } },
  });

  expect(status).toBe(400);
  expect(body.errors).toEqual([{ path: `game.summit.${name}`, message: expect.any(String) }]);
});

test('an experiment and a tournament complete', async () => {
  const [bold, timid] = [
    { name: 'Bold', dice: 3, route: 'WALL' },
    { name: 'Timid', dice: 1, route: 'GULLY' },
  ];
  const experiment = await api.post('/v1/experiments?wait=30', {
    seed: 'guide',
    trials: 500,
    game: { summit: { home: bold, away: timid } },
  });
  const tournament = await api.post('/v1/tournaments?wait=30', {
    seed: 'guide',
    format: 'ROUND_ROBIN',
    game: { summit: { entrants: [timid, bold, {}] } },
  });

  expect(experiment).toMatchObject({ status: 'COMPLETED', result: { trials: 500 } });
  expect(experiment.result.homeWinRate.low).toBeGreaterThan(0.9);
  expect(tournament).toMatchObject({ status: 'COMPLETED', result: { winner: { name: 'Bold' } } });
});

test.each([
  ['GET', '/v1/entrants/export?game=summit', undefined, 'game'],
  ['POST', '/v1/entrants/import?game=summit', 'team,dice\nAda,3\n', 'game'],
  ['GET', '/v1/teams?game=summit', undefined, 'game'],
  ['POST', '/v1/teams', { name: 'Ada', game: { summit: { dice: 3 } } }, 'game.summit'],
  ['POST', '/v1/searches', { game: { summit: {} } }, 'game.summit'],
])('%s %s is refused, and names the games that have it', async (method, route, sent, at) => {
  const client = typeof sent === 'string' ? api.with({ 'content-type': 'text/csv' }) : api;
  const { status, body } = await client.send(method, route, sent);

  expect(status).toBe(400);
  expect(body.errors).toEqual([{ path: at, message: expect.stringMatching(/rpg, .*turboTag\.$/) }]);
});

test('its leaderboard is empty', async () => {
  expect(await api.all('/v1/leaderboards/summit')).toEqual([]);
});

describe('in the arena', () => {
  const visitor = useVisitor({ api } as any);
  const region = (page: Page, name: string): Locator =>
    page.getByRole('region', { name, exact: true });
  const figures = (page: Page): Promise<string[]> =>
    page.getByRole('img', { name: 'The field' }).locator('text.label').allTextContents();

  /** Presses a button that starts a run, and gives that run once it has ended. */
  async function start(trigger: Locator, kind: string): Promise<any> {
    const page = trigger.page();
    await trigger.click();
    await page.waitForURL(new RegExp(`/${kind}/(?!new)`));
    return api.get(`/v1${new URL(page.url()).pathname}?wait=30`);
  }

  beforeEach(() => visitor.page.emulateMedia({ reducedMotion: 'reduce' }));

  test('it is set up in the plain editor, and watched on the plain stage', async () => {
    visitor.expectRefusals(400);
    const page = await visitor.open('/');
    await region(page, 'Summit Race').waitFor();
    await visitor.review('new-game-start');
    await region(page, 'Summit Race').getByRole('link', { name: 'Build your side' }).click();

    const home = region(page, 'Home');
    await field(home, 'Dice').fill('9');
    expect(await faultAt(field(home, 'Dice'))).toContain('5');
    await field(home, 'Dice').fill('4');
    await field(home, 'Route').selectOption('Wall');
    await field(home, 'Roped').check();
    await field(home, 'Name').fill('Ada');
    await field(page, 'Summit metres').fill('90');
    await field(page, 'Seed').fill('guide');
    await button(page, 'Show the enemy').click();
    await region(page, 'Away').getByRole('definition').first().waitFor();
    const enemyDice = await region(page, 'Away').getByRole('definition').first().textContent();
    expect(await button(page, /^Save/).count()).toBe(0);
    await visitor.review('new-game-play');

    const { id, config, scene, result } = await start(button(page, 'Start'), 'matches');
    expect(config).toMatchObject({
      home: { name: 'Ada', dice: 4, route: 'WALL', roped: true },
      away: { dice: Number(enemyDice) },
      rules: { summitMetres: 90 },
    });
    const frames = await api.all(`/v1/matches/${id}/frames`);
    const events = await api.all(`/v1/matches/${id}/events`);
    for (const { tick, homeScore, awayScore } of [frames[2], frames.at(-1)]) {
      await seekTo(page, tick);
      expect(await figures(page)).toEqual([
        'Ada',
        `Score ${homeScore}`,
        scene.away.name,
        `Score ${awayScore}`,
      ]);
      expect(
        await page.getByRole('group', { name: 'Score' }).locator('strong').allTextContents(),
      ).toEqual([`${homeScore}`, `Tick ${tick}`, `${awayScore}`]);
      expect(await region(page, 'Play-by-play').getByRole('listitem').allTextContents()).toEqual(
        events
          .filter((event) => event.tick <= tick)
          .map((event) => `Tick ${event.tick}${event.text}`),
      );
    }
    const winner = scene[result.winner.toLowerCase()].name;
    expect(await page.locator('.caption').textContent()).toBe(`${winner} wins · Summit`);
    await visitor.review('new-game-match');

    await visitor.open('/matches?game=summit');
    await page.getByRole('cell', { name: 'Summit Race' }).first().waitFor();
    expect(await field(page, 'Game').inputValue()).toBe('summit');
  });

  test('it has experiments and tournaments, and no offer of what it lacks', async () => {
    const page = await visitor.open('/experiments/new?game=summit');
    await field(page, 'Home side').selectOption('Build a side here');
    await field(page, 'What to vary').selectOption('Home dice');
    await field(page, 'Values').fill('1, 3');
    const experiment = await start(button(page, 'Start'), 'experiments');
    expect(experiment).toMatchObject({ status: 'COMPLETED', sweepPath: 'home.dice' });
    await region(page, 'The sides').getByText('Route').first().waitFor();
    await visitor.review('new-game-experiment');

    await visitor.open('/tournaments/new?game=summit');
    await page.getByText('This game has no saved sides').waitFor();
    await visitor.review('new-game-tournament');
    const { result } = await start(button(page, 'Start'), 'tournaments');
    await page.getByText(`${result.winner.name} wins the tournament`).waitFor();

    await visitor.open('/leaderboards?game=summit');
    await page.getByText('Nobody is rated, as this game has no saved sides.').waitFor();
    for (const [section, tabs] of [
      ['Teams', 3],
      ['Searches', 4],
    ] as const) {
      await page.getByRole('link', { name: section, exact: true }).click();
      if (section === 'Searches') await page.getByRole('link', { name: 'New search' }).click();
      await page.getByRole('heading', { name: /^(Teams|New search)$/, level: 1 }).waitFor();
      const offered = await page
        .getByRole('navigation', { name: 'Game' })
        .getByRole('link')
        .allTextContents();
      expect(offered).toHaveLength(tabs);
      expect(offered).not.toContain('Summit Race');
    }
  });

  test('a game with no rules has text and JSON fields, and its own scene is drawn', async () => {
    visitor.expectRefusals(400);
    const page = await visitor.open('/play?game=oddOne');
    await field(page, 'Motto').fill('Onward');
    await field(page, 'Bids (JSON)').fill('[1, 2');
    expect(await faultAt(field(page, 'Bids (JSON)'))).toMatch(/list/);
    await field(page, 'Bids (JSON)').pressSequentially(']');
    expect(await page.getByText('More rules').count()).toBe(0);
    await visitor.review('odd-game-play');

    const { config } = await start(button(page, 'Start'), 'matches');
    expect(config.home).toMatchObject({ motto: 'Onward', bids: [1, 2] });
    await seekTo(page, 2);
    expect(await figures(page)).toEqual(['The puck', 'Run up 15 / 25']);
    expect(await page.locator('circle.pad.of-home, rect.pad.of-away').count()).toBe(2);
    await visitor.review('odd-game-match');
  });
});

test("the schemas take it in, and the arena's types still check", async () => {
  expect(await regenerated).toBe('');
  expect(scratch.read('schema.graphql')).toContain('input SummitSideInput');
  expect(scratch.read('src/client/schema.ts')).toContain('SummitClimbedEvent');
});
