// Places are metres from the centre spot, and HOME attacks the goal at x = 20. In an order, the
// centre spot is (20, 10).
import { SeededRandom } from '../../../../engine/random.js';
import { Controllers } from '../../../../engine/runner.js';
import type { Side } from '../../../../engine/side.js';
import { turboTag } from '../../game.js';
import { alike, configOf, playedByVeteran } from '../../rules/configs.fixture.js';
import { clearedField, place } from '../../rules/match.fixture.js';
import { show } from '../../rules/public-sight.js';
import { giveBall, setPhase, type Match, type Player } from '../../rules/state.js';
import { veteran } from './veteran.js';

const LAST_TICK = 12_000;

/** The default five against some others, all out of the way along the walls, in mid-match. */
function scene(config = configOf(5, 5), tick = 1000) {
  const match = clearedField(config);
  match.tick = tick;
  match.half = tick > match.halfTicks ? 2 : 1;
  const [striker, defender, hunter, keeper, playmaker] = match.home.players as Five;
  const enemies = match.away.players as Five;
  place(keeper, -19, 0);
  const orderOf = (player: Player) => answerOf(match, player.side)[player.id]!;
  return { match, striker, defender, hunter, keeper, playmaker, enemies, orderOf };
}
type Five = [Player, Player, Player, Player, Player];

function answerOf(match: Match, side: Side) {
  return veteran({ side, rules: match.rules })(show(match, side), match.tick);
}

/** Gives a player the ball at a place, where it has had time to look up. */
function hold(match: Match, player: Player, x: number, y: number): void {
  giveBall(match, place(player, x, y));
  match.ball.sinceTick = match.tick - 5;
}

function forbidTag(tagger: Player, target: Player): void {
  tagger.retagTicks[target.index] = LAST_TICK;
}

describe('the holder', () => {
  it('passes to the open one of two team-mates', () => {
    const receivers = [1, -1].map((marked) => {
      const { match, defender, striker, playmaker, enemies, orderOf } = scene();
      hold(match, defender, 0, 0);
      place(striker, 12, 5);
      place(playmaker, 12, -5);
      place(enemies[0], 9, 4 * marked);
      place(enemies[1], 11, 5 * marked);
      return orderOf(defender).passTo;
    });

    expect(receivers).toEqual(['home-4', 'home-0']);
  });

  it('does not try a pass beyond its range', () => {
    const receivers = [9, 1].map((throwing) => {
      const { match, defender, striker, orderOf } = scene();
      Object.assign(defender, { throwing });
      hold(match, defender, -4, 5);
      place(striker, 14, 0);
      return orderOf(defender).passTo;
    });

    expect(receivers[0]).toBe('home-0');
    expect(receivers[1]).not.toBe('home-0');
  });

  it('shoots at an empty goal from 5 m, but not from 18 m', () => {
    const { match, striker, orderOf } = scene();

    hold(match, striker, 15, 0);
    expect(orderOf(striker).shootAt).toMatchObject({ y: 10 });
    hold(match, striker, 2, 0);
    expect(orderOf(striker).shootAt).toBeUndefined();
  });

  it('aims for the side that the keeper has left', () => {
    const { match, striker, enemies, orderOf } = scene();
    hold(match, striker, 17, 0);
    place(enemies[3], 19.5, 1.2);

    expect(orderOf(striker).shootAt!.y).toBeLessThan(10);
  });

  it('keeps out of a wall of keepers, unless they may not tag it', () => {
    const { match, striker, enemies, orderOf } = scene(configOf(5, alike(5, { role: 'KEEPER' })));
    enemies.forEach((enemy, index) => place(enemy, 19, index - 2));
    hold(match, striker, 14, 0);

    expect(orderOf(striker).moveTo!.x).toBeLessThan(36);
    for (const enemy of enemies) forbidTag(enemy, striker);
    expect(orderOf(striker)).toMatchObject({ activity: 'carrying', moveTo: { y: 10 } });
    expect(orderOf(striker).moveTo!.x).toBeGreaterThan(37);
  });

  it.each([6000, LAST_TICK])('shoots from afar as the half ends at tick %i', (tick) => {
    const { match, striker, orderOf } = scene(undefined, tick - 6);
    hold(match, striker, 2, 0);

    expect(orderOf(striker).activity).toBe('shooting');
  });
});

describe('the defence', () => {
  it('presses with the nearest who may tag the holder', () => {
    const { match, defender, playmaker, enemies, orderOf } = scene();
    hold(match, enemies[0], -5, 0);
    place(defender, -8, 0);
    place(playmaker, -9, 3);
    const activities = () => [defender, playmaker].map((player) => orderOf(player).activity);

    expect(activities()).toEqual(['pressing', 'marking']);
    forbidTag(defender, enemies[0]);
    expect(activities()).toEqual(['marking', 'pressing']);
  });

  it('marks between the ball and the enemy at its goal, and saves its tag for the catch', () => {
    const { match, defender, playmaker, enemies, orderOf } = scene();
    hold(match, enemies[4], -5, 0);
    place(playmaker, -6, 0);
    place(enemies[0], -15, 0);
    place(defender, -14.2, 0);

    expect(orderOf(defender)).toMatchObject({ activity: 'marking', tag: undefined });
    expect(orderOf(defender).moveTo!.x).toBeGreaterThan(5);
    expect(orderOf(defender).moveTo!.x).toBeLessThan(7);
    setPhase(match, 'pass', 'AWAY');
    Object.assign(match.ball, { x: -12, vx: -3, receiver: enemies[0] });
    expect(orderOf(defender).tag).toBe('away-0');
  });

  it('keeps goal in line with the receiver of a pass', () => {
    const { match, keeper, enemies, orderOf } = scene();
    setPhase(match, 'pass', 'AWAY');
    Object.assign(match.ball, { x: -16, y: -6, vy: 3, receiver: place(enemies[0], -17, 4) });

    expect(orderOf(keeper).moveTo!.x).toBeLessThan(1);
    expect(orderOf(keeper).moveTo!.y).toBeGreaterThan(10.3);
  });

  it('leaves the enemy room to restart', () => {
    const { match, enemies } = scene();
    setPhase(match, 'dead', 'AWAY');
    match.ball.x = 20;
    place(enemies[3], 19, 0);

    for (const { moveTo } of Object.values(answerOf(match, 'HOME'))) {
      expect(moveTo!.x).toBeLessThan(32);
    }
  });
});

describe('bands', () => {
  it('a hunter goes for the enemy that it can strip, not the nearest', () => {
    const { match, hunter, striker, enemies, orderOf } = scene();
    hold(match, striker, 10, -8);
    place(hunter, 0, 0);
    place(enemies[0], 4, 0);
    place(enemies[1], -6, 0).ownBands = 1;

    expect(orderOf(hunter)).toMatchObject({ activity: 'hunting', moveTo: { x: 14, y: 10 } });
  });

  it('one who has its share leaves its colour for a team-mate who has none', () => {
    const { match, hunter, striker, playmaker, enemies, orderOf } = scene();
    hold(match, striker, 10, -8);
    place(enemies[0], 0, 0).rivalBands = 1;
    place(hunter, 0.5, 0).ownBands = 13;
    place(playmaker, -0.5, 0).ownBands = 0;

    expect([orderOf(hunter).tag, orderOf(playmaker).tag]).toEqual([undefined, 'away-0']);
  });

  it('a stripped striker crosses the field for its colour only near the end', () => {
    const activities = [1000, LAST_TICK - 200].map((tick) => {
      const { match, striker, defender, enemies, orderOf } = scene(undefined, tick);
      hold(match, defender, 0, -8);
      place(striker, 15, 0).ownBands = 0;
      place(enemies[0], -10, 0).rivalBands = 7;
      return orderOf(striker).activity;
    });

    expect(activities).toEqual(['supporting', 'hunting']);
  });

  it('near the end, one with a last band runs from an enemy that it may not tag', () => {
    const { match, playmaker, striker, enemies, orderOf } = scene(undefined, LAST_TICK - 40);
    hold(match, striker, 10, -8);
    place(playmaker, 0, 0).ownBands = 1;
    place(enemies[0], 2, 0);
    for (const enemy of enemies) forbidTag(playmaker, enemy);

    expect(orderOf(playmaker).moveTo!.x).toBeLessThan(20);
  });

  it('no one hunts where no tag can land', () => {
    const { match, hunter, striker, orderOf } = scene(configOf(5, 5, { tagPercent: 0 }));
    hold(match, striker, 10, -8);

    expect(orderOf(hunter).activity).toBe('supporting');
  });
});

it('drops its striker back to protect a lead, counting the bonuses', () => {
  const { match, striker, keeper, playmaker, enemies, orderOf } = scene(undefined, LAST_TICK - 200);
  hold(match, enemies[0], -12, 0);
  place(playmaker, -14, 0);
  place(striker, 0, -5);
  match.home.points.goalPoints = 9;

  expect(orderOf(striker).activity).toBe('marking');
  keeper.ownBands = 0;
  expect(orderOf(striker).activity).not.toBe('marking');
});

it('gives AWAY the orders of HOME, turned round, where the field is so turned', () => {
  const config = playedByVeteran(configOf(7, 7));
  const random = new SeededRandom('turned');
  const match = turboTag.setup(config, random);
  const controllers = new Controllers(turboTag, config);
  for (let tick = 0; tick < 40; tick++) {
    turboTag.begin!(match, random, undefined);
    turboTag.step(match, random, undefined, controllers.ask(match) as never);
  }
  const sight = show(match, 'HOME');
  const swap = (text: string) =>
    text.replace(/home|away|HOME|AWAY/g, (word) => SWAPPED[word as keyof typeof SWAPPED]);
  const turned = JSON.parse(swap(JSON.stringify(sight)), turn);
  const away = veteran({ side: 'AWAY', rules: match.rules })(turned, match.tick);

  expect(JSON.parse(swap(JSON.stringify(away)), turn)).toEqual(
    JSON.parse(JSON.stringify(answerOf(match, 'HOME')), (_name, value) =>
      typeof value === 'number' ? expect.closeTo(value, 6) : value,
    ),
  );
});

const SWAPPED = { home: 'away', away: 'home', HOME: 'AWAY', AWAY: 'HOME' };

function turn(name: string, value: number): number {
  if (name === 'x' || name === 'y') return (name === 'x' ? 40 : 20) - value;
  return ['vx', 'vy', 'forward'].includes(name) ? -value : value;
}
