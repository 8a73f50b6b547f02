import { GAME_IDS } from '../games/registry.js';
import * as engine from './index.js';

const duel = (home: object, seed?: string) => ({
  seed,
  game: { rpg: { home, away: { random: true } } },
});
const MAGE = { members: [{ class: 'MAGE' }] };

test.each(GAME_IDS)('%s can be played', async (id) => {
  const sides = { home: { random: true }, away: { random: true } };

  expect(
    engine.playSilently(await engine.setUpMatch({ game: { [id]: sides } })).ticks,
  ).toBeGreaterThan(0);
});

test('a setup without a seed gets a new one', async () => {
  const [first, second] = await Promise.all([duel(MAGE), duel(MAGE)].map(engine.setUpMatch));

  expect(first!.seed).not.toBe(second!.seed);
});

test('changing a setup changes no later one', async () => {
  const first: any = await engine.setUpMatch(duel(MAGE, 's'));
  const before = JSON.stringify(first);
  first.config.home.members[0].class.health = 1;

  expect(JSON.stringify(await engine.setUpMatch(duel(MAGE, 's')))).toBe(before);
});

test.each([
  [{ members: [{ class: 'ELF' }] }, 'members[0].class', /Unknown class "ELF"/],
  [{ members: [] }, 'members', /list of 1 to/],
  [{ members: new Array(1) }, 'members[0]', /JSON object/],
  [{ ...MAGE, colour: 'red' }, 'colour', /Unknown field.*color/],
  [{ ...MAGE, color: 'reddish' }, 'color', /CSS colour/],
])('%j is refused at %s', async (home, path, message) => {
  await expect(engine.setUpMatch(duel(home))).rejects.toMatchObject({
    name: 'MatchInputError',
    errors: [{ path: `game.rpg.home.${path}`, message: expect.stringMatching(message) }],
  });
});

test('a saved side is refused with advice', async () => {
  await expect(
    engine.setUpMatch(duel({ id: '01900000-0000-7000-8000-000000000000' })),
  ).rejects.toThrow(/opens no database.*Give it in place/);
});

test.each([engine.playMatch, engine.playSilently])('%p refuses other rules', async (play) => {
  const setup = await engine.setUpMatch(duel(MAGE));

  expect(() => play({ ...setup, rulesVersion: 0 })).toThrow(/version 0 of the rpg rules/);
  expect(() => play({ ...setup, game: 'chess' })).toThrow(/no game/);
});

test.each([engine.playMatch, engine.playSilently])(
  '%p refuses a number as a seed',
  async (play) => {
    const setup: any = { ...(await engine.setUpMatch(duel(MAGE))), seed: 7 };

    expect(() => play(setup)).toThrow(/seed must be text/);
  },
);

test('a replay with a false result does not verify', async () => {
  const replay = engine.playMatch(await engine.setUpMatch(duel(MAGE, 's')));
  const result = { ...replay.result, homeScore: replay.result.homeScore + 1 };

  expect(engine.verifyReplay({ ...replay, result }).verified).toBe(false);
});
