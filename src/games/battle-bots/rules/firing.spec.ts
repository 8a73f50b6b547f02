import { ScriptedDice } from '../../../../test/support/scripted-dice.js';
import { recordMatch } from '../../../engine/log/recorder.js';
import { namesOf } from '../../../engine/names.js';
import { battleBots } from '../game.js';
import { bot, configOf } from './configs.fixture.js';
import { faceOff, HIT, MISS, play, point } from './duel.fixture.js';
import type { Duel } from './state.js';

const unarmed = bot('HOLD');
const sniper = (numbers = {}) => bot('HOLD', { range: 3, ...numbers });

function playScripted(duel: Duel, ticks: number, ...rolls: number[]) {
  const dice = new ScriptedDice(...rolls);
  const events = play(duel, ticks, dice);
  dice.assertSpent();
  return events;
}

describe('a shot', () => {
  test.each([0.25, 0.5, 1])('reaches exactly its range, edge to edge, at radius %d', (radius) => {
    expect(play(faceOff(sniper({ radius }), unarmed, 3), 1)).toHaveLength(1);
    expect(play(faceOff(sniper({ radius }), unarmed, 3.001), 50)).toEqual([]);
  });

  test.each([1, 3, 9])('comes at once, and then every %d s', (rechargeSeconds) => {
    const events = play(faceOff(sniper({ rechargeSeconds }), unarmed, 2), rechargeSeconds * 25);

    expect(events.map(({ tick }) => tick)).toEqual(
      [0, 10, 20].map((ticks) => 1 + ticks * rechargeSeconds),
    );
  });

  test.each([
    [33, 1],
    [-33, 1],
    [33.1, 2],
    [180, 10],
  ])('waits for aim within 15°: from %d°, tick %d', (degrees, tick) => {
    const duel = faceOff(sniper(), unarmed, 2);
    point(duel.home.self, degrees);

    expect(play(duel, 10)).toMatchObject([{ tick }]);
  });

  test.each([
    [0.599, true, 4, 3],
    [0.6, false, 0, 7],
  ])('at 60%% with a roll of %d: hit %s', (roll, hit, damage, health) => {
    const duel = faceOff(sniper({ accuracyPercent: 60, damage: 4 }), bot('HOLD', { health: 7 }), 2);

    expect(playScripted(duel, 1, roll)).toEqual([
      { type: 'SHOT', tick: 1, shooter: 'home-0', target: 'away-0', hit, damage, health },
    ]);
  });

  test('destroys a bot only below zero health, and the score stays at 0', () => {
    const duel = faceOff(sniper(), unarmed, 2);
    playScripted(duel, 10, HIT);
    expect([duel.away.self.health, duel.outcome]).toEqual([0, null]);

    expect(playScripted(duel, 1, HIT).at(-1)).toMatchObject({
      type: 'DESTROYED',
      target: 'away-0',
    });
    expect(duel.outcome).toEqual({ winner: 'HOME', reason: 'DESTROYED' });
    expect(battleBots.view(duel)).toMatchObject({ homeScore: 1, awayScore: 0 });
    expect(battleBots.statistics(duel).entrants).toMatchObject([
      { shots: 2, hits: 2, damageDealt: 2, damageTaken: 0, health: 1 },
      { shots: 0, hits: 0, damageDealt: 0, damageTaken: 2, health: 0 },
    ]);
  });

  test.each([
    [0, 'HOME'],
    [1, 'AWAY'],
  ])('is ordered by a coin, and the destroyed do not fire: %d', (coin, winner) => {
    const duel = faceOff(bot('HOLD', { damage: 2 }), bot('HOLD', { damage: 2 }), 1);

    expect(playScripted(duel, 1, coin, HIT).map(({ type }) => type)).toEqual(['SHOT', 'DESTROYED']);
    expect(duel.outcome?.winner).toBe(winner);
  });

  test('is answered in the same tick by a bot that survives it', () => {
    expect(playScripted(faceOff(unarmed, unarmed, 1), 1, 1, HIT, MISS)).toMatchObject([
      { shooter: 'away-0', hit: true },
      { shooter: 'home-0', hit: false },
    ]);
  });
});

describe('the time limit', () => {
  test.each([
    { home: [7, 3], away: [1, 1], rolls: [], side: 'HOME', basis: 'HEALTH_SHARE' },
    { home: [7, 5], away: [1, 1], rolls: [], side: 'AWAY', basis: 'HEALTH_SHARE' },
    { home: [7, 4], away: [1, 1], rolls: [], side: 'AWAY', basis: 'DAMAGE_DEALT' },
    { home: [7, 0], away: [1, 0], rolls: [0], side: 'HOME', basis: 'COIN' },
    { home: [7, 0], away: [1, 0], rolls: [1], side: 'AWAY', basis: 'COIN' },
  ])(
    'with health and damage $home against $away goes to $side by $basis',
    ({ home, away, rolls, side, basis }) => {
      const duel = faceOff(bot('HOLD', { health: home[0] }), bot('HOLD', { health: away[0] }), 5);
      duel.home.self.health -= home[1]!;
      duel.away.self.health -= away[1]!;

      expect(playScripted(duel, 4000, ...rolls)).toEqual([
        { type: 'DECISION', tick: 3000, side, basis },
      ]);
      expect(duel.outcome).toEqual({ winner: side, reason: 'TIME_LIMIT' });
    },
  );

  test('does not overrule a kill in the last tick', () => {
    const duel = faceOff(sniper(), unarmed, 2, { timeLimitSeconds: 1.1 });
    playScripted(duel, 11, HIT, HIT);

    expect(duel.outcome).toEqual({ winner: 'HOME', reason: 'DESTROYED' });
  });
});

test('the play-by-play tells namesakes apart', () => {
  const config = configOf(unarmed, unarmed, { startDistance: 1 });
  const { scene } = recordMatch(battleBots, { ...config, away: config.home }, 'seed');
  const shot = {
    type: 'SHOT',
    shooter: 'away-0',
    target: 'home-0',
    hit: true,
    damage: 1,
    health: 0,
  } as const;

  expect(battleBots.narrate(shot, namesOf(scene))).toBe(
    'Zap [away] hits Zap [home] for 1, leaving it 0 health. It fights on: a bot blows up only below 0.',
  );
});
