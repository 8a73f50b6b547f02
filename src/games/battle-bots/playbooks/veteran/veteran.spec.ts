import fc from 'fast-check';
import { OrderReader } from '../../../../engine/programs/accept.js';
import { SeededRandom, type Random } from '../../../../engine/random.js';
import { Controllers } from '../../../../engine/runner.js';
import { battleBots } from '../../game.js';
import type { BotLineup } from '../../rules/config.js';
import { bot, configOf } from '../../rules/configs.fixture.js';
import { NO_HITS } from '../../rules/duel.fixture.js';
import { show } from '../../rules/public-sight.js';
import type { BattleBotsRules } from '../../rules/rules.js';
import type { Order } from '../../rules/state.js';
import { TACTIC_NAMES } from '../../rules/tactics.js';
import { veteran } from './veteran.js';

/** HOME is the veteran, and AWAY plays CLASSIC. Every shot misses. */
function duelOf(home: BotLineup, away: BotLineup, rules: Partial<BattleBotsRules>) {
  const config = configOf(home, away, rules);
  config.home.playbook = 'VETERAN';
  const duel = battleBots.setup(config, NO_HITS);
  const controllers = new Controllers(battleBots, config);
  const shots: Record<string, number[]> = { 'home-0': [], 'away-0': [] };
  let tick = 0;
  const play = (ticks: number, random: Random = NO_HITS) => {
    for (const last = tick + ticks; tick < last && !duel.outcome;) {
      tick++;
      const given = controllers.ask(duel) as Record<'home' | 'away', Order>;
      battleBots.step(
        duel,
        random,
        (event) => {
          if (event.type === 'SHOT') shots[event.shooter]!.push(tick);
        },
        given,
      );
    }
    return { mine: shots['home-0']!, theirs: shots['away-0']! };
  };
  return { duel, me: duel.home.self, enemy: duel.away.self, play };
}

test('with the longer range it runs between shots, and fires twice before a charger fires once', () => {
  const rail = bot('CHARGE', { range: 4, rechargeSeconds: 5 });
  const { mine, theirs } = duelOf(rail, bot('CHARGE'), { startDistance: 6 }).play(120);

  expect(mine[1]! - mine[0]!).toBe(50);
  expect(theirs[0]).toBeGreaterThan(mine[1]!);
});

test('with the slower weapon it darts out of range, so that a charger fires no oftener than it', () => {
  const slow = bot('CHARGE', { range: 2, rechargeSeconds: 6 });
  const quick = bot('CHARGE', { range: 2, rechargeSeconds: 3 });
  const { mine, theirs } = duelOf(slow, quick, { startDistance: 2 }).play(125);

  expect(mine).toEqual([1, 61, 121]);
  // Unhindered, it would fire five times.
  expect(theirs).toHaveLength(3);
});

test('with the quicker weapon it stays on a kiter, and loses no shot', () => {
  const kiter = bot('KITE', { range: 2, rechargeSeconds: 9 });
  const { play } = duelOf(bot('CHARGE', { range: 2 }), kiter, { startDistance: 2 });

  expect(play(300).mine).toHaveLength(30);
});

test('it runs out the clock when it is ahead, and goes in when it is behind', () => {
  const rules = { startDistance: 8, timeLimitSeconds: 30 };
  const ahead = duelOf(bot('CHARGE'), bot('CHARGE'), rules);
  const behind = duelOf(bot('CHARGE'), bot('HOLD'), rules);
  ahead.enemy.health = behind.me.health = 0;

  expect(ahead.play(300).theirs).toEqual([]);
  expect(ahead.duel.outcome).toEqual({ winner: 'HOME', reason: 'TIME_LIMIT' });
  expect(behind.play(50).mine).toHaveLength(2);
});

test('in flight it follows the walls, and never sticks in a corner', () => {
  const { me, enemy, play } = duelOf(bot('CHARGE'), bot('CHARGE'), {
    startDistance: 12,
    timeLimitSeconds: 35,
  });
  enemy.health = 0;
  play(350);

  expect(me.distanceDriven).toBeGreaterThan(65);
});

test('a KITE backs off between shots even where that saves none, and a CHARGE stays', () => {
  const widestGap = (tactic: 'KITE' | 'CHARGE') => {
    const twin = { range: 3, rechargeSeconds: 4 };
    const { duel, play } = duelOf(bot(tactic, twin), bot('HOLD', twin), { startDistance: 3 });
    const gaps = Array.from({ length: 41 }, () => (play(1), duel.home.gap));
    expect(play(0).mine).toEqual([1, 41]);
    return Math.max(...gaps);
  };

  expect(widestGap('KITE')).toBeGreaterThan(3);
  expect(widestGap('CHARGE')).toBeLessThanOrEqual(3);
});

test('a HOLD stands until someone fires, or half of the time has gone', () => {
  const rules = { startDistance: 5, timeLimitSeconds: 20 };
  const ignored = duelOf(bot('HOLD'), bot('HOLD'), rules);
  const shotAt = duelOf(bot('HOLD'), bot('HOLD', { range: 5 }), rules);
  ignored.play(100);

  expect(ignored.me.distanceDriven).toBe(0);
  expect(ignored.play(30).mine).not.toEqual([]);
  expect(shotAt.play(30).mine).not.toEqual([]);
});

test('under any rules, its orders are just as a program’s would be accepted', () => {
  const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
  const anyBot = fc
    .tuple(
      fc.constantFrom(...TACTIC_NAMES),
      fc.record({
        health: fc.integer({ min: 1, max: 9 }),
        radius: between(0.25, 1),
        range: fc.integer({ min: 1, max: 12 }),
        rechargeSeconds: fc.integer({ min: 1, max: 9 }),
      }),
    )
    .map(([tactic, numbers]) => bot(tactic, numbers));
  const anyRules = fc.record({
    arenaSize: between(10, 100),
    timeLimitSeconds: between(1, 20),
    forwardSpeed: between(0.1, 5),
    reverseSpeed: fc.oneof(fc.constant(0), between(0, 5)),
    turnDegreesPerSecond: between(10, 720),
    aimToleranceDegrees: between(1, 90),
  });
  const reader = new OrderReader(battleBots.seam!, new Set());
  const property = fc.property(anyBot, anyBot, anyRules, (home, away, rules) => {
    const config = configOf(home, away, rules);
    config.home.playbook = config.away.playbook = 'VETERAN';
    const random = new SeededRandom('any');
    const duel = battleBots.setup(config, random);
    const controllers = new Controllers(battleBots, config);
    const decide = veteran({ side: 'HOME', rules: config.rules });
    for (let tick = 1; !duel.outcome; tick++) {
      const order = decide(show(duel, 'HOME'), tick);
      if (JSON.stringify(reader.accept(order)) !== JSON.stringify(order)) return false;
      battleBots.step(
        duel,
        random,
        undefined,
        controllers.ask(duel) as Record<'home' | 'away', Order>,
      );
    }
    return true;
  });

  expect(fc.check(property, { seed: 1, numRuns: 60 }).counterexample).toBeNull();
});
