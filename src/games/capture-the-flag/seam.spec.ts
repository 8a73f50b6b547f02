import fc from 'fast-check';
import { commandedPlayer, wildDecider, type Decide } from '../../../test/support/commanding.js';
import { distance, isWithin, TOLERANCE, type Point } from '../../engine/geometry.js';
import { between, chance, pick, SeededRandom, type Random } from '../../engine/random.js';
import { captureTheFlag as game } from './game.js';
import { configOf, EVERY_OPTION, type Roster } from './rules/configs.fixture.js';
import { seeds } from './rules/match.fixture.js';
import { isOnField } from './rules/movement.js';
import { obey } from './rules/public-orders.js';
import { show, type PublicSight } from './rules/public-sight.js';
import type { FlagRules } from './rules/rules.js';
import type { Match } from './rules/state.js';
import { lookAround } from './rules/vision.js';

const SMALL = { fieldWidth: 500, fieldHeight: 300, timeLimitSeconds: 60 };

/** A drill in which `decide` plays HOME. `me` starts at (200, 300). */
function drill(
  decide: Decide<PublicSight>,
  rules: Partial<FlagRules> = {},
  { home = ['RAIDER'] as Roster, away = [] as Roster, seed = 'drill' } = {},
) {
  const config = configOf(home, away, { drill: true, ...rules });
  const random = new SeededRandom(seed);
  const match = game.setup(config, random);
  const me = match.players[0]!;
  if (!rules.obstacles) Object.assign(me, { x: 200, y: 300 });
  const playTicks = commandedPlayer(game, config, match, random, { HOME: decide });
  const play = (ticks: number) => playTicks(ticks).map(({ type }) => type);
  return { match, me, play, shown: () => game.view(match).entities[0]! };
}

const always = (order: object) => () => ({ 'home-0': order });
const fetchFlag: Decide<PublicSight> = ({ players: [me], base, enemyFlag }) => ({
  [me!.id]: { moveTo: me!.hasFlag ? base : enemyFlag },
});

describe('moveTo', () => {
  it('runs at full speed, and stops on the spot', () => {
    const { me, play } = drill(always({ moveTo: { x: 210, y: 300 } }));
    const path = [1, 2, 3, 4].map(() => (play(1), me.x));

    expect(path).toEqual([204, 208, 210, 210]);
    expect(me.isMoving).toBe(false);
  });

  it.each([
    { x: 0, y: 0 },
    { x: 333.3, y: 600 },
    { x: 800, y: 17.1 },
  ])('reaches %p on the edge without leaving the field', (moveTo) => {
    const { me, play } = drill(always({ moveTo }));

    expect(play(250)).toEqual([]);
    expect(distance(me, moveTo)).toBeLessThan(1e-6);
  });

  it.each([-1, -1e300])('to y = %d is out of bounds once, and stops at the edge', (y) => {
    const { me, play } = drill(always({ moveTo: { x: 200, y } }));

    expect(play(150)).toEqual(['OUT_OF_BOUNDS']);
    expect(me.y).toBe(0);
  });

  it('goes round the zone of its own flag, and stops at its rim', () => {
    const behind = drill(always({ moveTo: { x: 6, y: 190 } }));
    const onto = drill(({ flag }) => ({ 'home-0': { moveTo: flag } }));

    expect([...behind.play(100), ...onto.play(100)]).toEqual([]);
    expect(distance(behind.me, { x: 6, y: 190 })).toBeLessThan(1e-6);
    expect(distance(onto.me, onto.match.home.flag)).toBeCloseTo(31, 0);
  });

  it('takes the open way round a zone that meets the edge', () => {
    const { match, me, play } = drill(always({ moveTo: { x: 100, y: 10 } }));
    Object.assign(match.home.flag, { x: 200, y: 20 });
    Object.assign(me, { x: 300, y: 10 });

    expect(play(100)).toEqual([]);
    expect(distance(me, { x: 100, y: 10 })).toBeLessThan(1e-6);
  });

  it('gets out of the pocket between a dropped flag and an obstacle', () => {
    const { match, me, play } = drill(always({ moveTo: { x: 350, y: 300 } }));
    Object.assign(match.home.flag, { x: 270, y: 275 });
    (match.obstacles as object[]).push({ x: 270, y: 325, radius: 30, kind: 'rock' });

    play(100);
    expect(distance(me, { x: 350, y: 300 })).toBeLessThan(1e-6);
  });

  it('fetches the flag through the thickest wood', () => {
    for (const seed of seeds(25)) {
      const { play } = drill(fetchFlag, { obstacles: true, obstaclesPerSide: 20 }, { seed });

      expect([seed, ...play(550)]).toEqual([seed, 'FLAG_TAKEN', 'FLAG_CAPTURED']);
    }
  });

  it('does not move a prisoner', () => {
    const { me, play } = drill(always({ moveTo: { x: 0, y: 0 } }));
    Object.assign(me, { x: 760, y: 200, status: 'JAILED' });

    play(5);
    expect(me.distanceRun).toBe(0);
  });
});

it.each([
  [true, 206],
  [false, 204],
])('grants a sprint only to a sprinter: %p', (sprinter, x) => {
  const order = { moveTo: { x: 300, y: 300 }, sprint: true };
  const { me, play } = drill(
    always(order),
    { stamina: true },
    { home: [{ role: 'RAIDER', sprinter }] },
  );

  play(1);
  expect(me.x).toBeCloseTo(x, 9);
});

it.each([
  [{ moveTo: { x: 700, y: 300 }, activity: 'flanking' }, 'flanking'],
  [{ moveTo: { x: 700, y: 300 } }, 'raiding'],
  [{ moveTo: { x: 100, y: 300 } }, 'guarding'],
  [{ sprint: false }, 'waiting'],
])('shows a player under %j as %s', (order, activity) => {
  const { play, shown } = drill(always(order));

  play(1);
  expect(shown().activity).toBe(activity);
});

it('lets the playbook go on with a player that is handed back', () => {
  const borrow: Decide = ({ tick }) =>
    tick % 40 < 10 ? { 'home-0': { moveTo: { x: 400, y: 500 } } } : null;
  const { play } = drill(borrow, { visionRadius: 150 }, { home: ['SCOUT'] });

  expect(play(3000)).toEqual(['FLAG_FOUND', 'FLAG_TAKEN', 'FLAG_CAPTURED']);
});

it('shows timers, steps and flags as they stand for the tick', () => {
  const sights: PublicSight[] = [];
  const { match, me, play } = drill(
    (sight) => void sights.push(sight),
    {},
    { home: ['IDLE'], away: ['RAIDER'] },
  );
  Object.assign(match.players[1]!, { x: me.x + 10, y: me.y });

  expect(play(2)).toEqual(['CAUGHT']);
  const { ticksLeft, players, enemies, flag, enemyFlag } = sights[1]!;
  expect(ticksLeft).toBe(5999);
  expect(players).toMatchObject([{ id: 'home-0', vx: 0, vy: 0, recoveryTicks: 29, stamina: null }]);
  expect(enemies).toMatchObject([{ id: 'away-0', status: 'ESCORTED', graceTicks: 0 }]);
  expect(enemies[0]!.vx).toBeCloseTo(enemies[0]!.x - 210, 9);
  expect([flag, enemyFlag]).toEqual([
    { status: 'AT_BASE', x: 40, y: 200 },
    { status: 'AT_BASE', x: 760, y: 400 },
  ]);
});

describe('under limited vision', () => {
  const VISION = 70;

  /** Changes all that HOME cannot see. False if it sees everything. */
  function meddle({ home, away, rules }: Match, random: Random): boolean {
    const isHidden = (place: Point) =>
      home.players.every((one) => one.status !== 'FREE' || !isWithin(one, place, VISION));
    const hidingPlace = (): Point => {
      const place = {
        x: between(random, 0, rules.fieldWidth),
        y: between(random, 0, rules.fieldHeight),
      };
      return isHidden(place) ? place : hidingPlace();
    };
    const unseen = away.players.filter(isHidden);
    for (const enemy of unseen) {
      const status = pick(random, ['FREE', 'ESCORTED', 'JAILED']);
      Object.assign(enemy, hidingPlace(), {
        status,
        hasFlag: false,
        graceUntil: random.below(999),
      });
    }
    if (isHidden(home.flag)) {
      const thief = unseen.length > 0 && chance(random, 0.5) ? pick(random, unseen) : null;
      if (thief) Object.assign(thief, { status: 'FREE', hasFlag: true });
      const { x, y } = thief ?? hidingPlace();
      Object.assign(home.flag, { x, y, carrier: thief, radius: thief ? 0 : rules.guardRadius });
    }
    return unseen.length > 0;
  }

  /** HOME's sight, and the steps of its players when all are sent across their own territory. */
  function outlook(match: Match) {
    lookAround(match, undefined);
    const orders = match.home.players.map(({ id, y }) => [
      id,
      { moveTo: { x: 5, y: 200 - y / 2 } },
    ]);
    return {
      sight: show(match, 'HOME'),
      steps: obey(match, 'HOME', Object.fromEntries(orders), null),
    };
  }

  it('neither a sight nor a step depends on what is out of sight', () => {
    const statuses = new Set<string>();
    const property = fc.property(fc.string(), (seed) => {
      const config = configOf(6, 6, { ...SMALL, ...EVERY_OPTION, visionRadius: VISION });
      const random = new SeededRandom(seed);
      const match = game.setup(config, random);
      const play = commandedPlayer(game, config, match, random, {});
      while (!game.outcome(match)) {
        const [honest, meddled] = [structuredClone(match), structuredClone(match)];
        if (meddle(meddled, random)) {
          const expected = outlook(honest);
          expect(outlook(meddled)).toEqual(expected);
          statuses.add(expected.sight.flag.status);
        }
        play(20);
      }
    });

    fc.assert(property, { seed: 1, numRuns: 20 });
    expect([...statuses].sort()).toEqual(['AT_BASE', 'CARRIED', 'DROPPED', 'UNSEEN']);
  });

  it('a team sees the same, tick by tick, whether or not its flag is stolen behind its back', () => {
    const [robbed, spared] = (['RAIDER', 'IDLE'] as const).map((role) => {
      const sights: PublicSight[] = [];
      const patrol: Decide<PublicSight> = (sight) => {
        sights.push(sight);
        return { 'home-0': { moveTo: { x: sight.tick % 100 < 50 ? 50 : 350, y: 590 } } };
      };
      const { play } = drill(patrol, { visionRadius: VISION }, { away: [role] });
      return { sights, play };
    });
    const types = robbed!.play(3000);
    spared!.play(robbed!.sights.length);

    expect(types).toContain('FLAG_CAPTURED');
    expect(spared!.sights).toEqual(robbed!.sights);
  });
});

it('under any orders, all keep to the field, to their speed, out of obstacles and in jail', () => {
  const seen = new Set<string>();
  const property = fc.property(fc.string(), fc.boolean(), (seed, turncoats) => {
    const visionRadius = turncoats ? 100 : 0;
    const config = configOf(6, 6, {
      ...EVERY_OPTION,
      ...SMALL,
      reach: 25,
      visionRadius,
      turncoats,
    });
    const random = new SeededRandom(seed);
    const match = game.setup(config, random);
    const wild = wildDecider(game, random);
    const play = commandedPlayer(game, config, match, random, { HOME: wild, AWAY: wild });
    const { players, obstacles, rules, home, away } = match;
    while (!game.outcome(match)) {
      const before = players.map((player) => ({ ...player }));
      for (const { type } of play()) seen.add(type);
      const isLawful = players.every((now, index) => {
        const was = before[index]!;
        const stride = was.status === 'JAILED' ? 0 : now.sprinter && !was.isTired ? 6 : 4;
        return (
          isOnField(now.x, now.y, rules) &&
          distance(was, now) <= stride + TOLERANCE &&
          obstacles.every((one) => distance(one, now) >= one.radius - TOLERANCE) &&
          now.stamina >= 0 &&
          now.stamina <= 1 &&
          now.hasFlag === ((now.side === 'HOME' ? away : home).flag.carrier === now)
        );
      });
      if (!isLawful) return false;
    }
    return true;
  });

  expect(fc.check(property, { seed: 1, numRuns: 15 }).counterexample).toBeNull();
  expect([...seen]).toEqual(
    expect.arrayContaining(['JAILED', 'FLAG_TAKEN', 'OUT_OF_BOUNDS', 'TIRED', 'CHANGED_TEAM']),
  );
});
