import { distance } from '../../../../engine/geometry.js';
import { SeamController } from '../../../../engine/programs/public-playbook.js';
import { SeededRandom } from '../../../../engine/random.js';
import { playSilently } from '../../../../engine/runner.js';
import { captureTheFlag } from '../../game.js';
import { configOf, EVERY_OPTION, veterans, type Roster } from '../../rules/configs.fixture.js';
import { idlers, seeds, Trial } from '../../rules/match.fixture.js';
import type { FlagRules } from '../../rules/rules.js';
import { setup } from '../../rules/setup.js';
import { seam } from '../../seam.js';
import { veteran } from './veteran.js';

const JAILED = { status: 'JAILED' } as const;

/** VETERAN plays HOME, and CLASSIC plays AWAY. */
function drill(home: Roster, away: Roster, rules: Partial<FlagRules> = {}, seed?: string): Trial {
  const config = configOf(home, away, { drill: true, timeLimitSeconds: 120, ...rules });
  const controller = new SeamController(seam, veteran, { side: 'HOME', rules: config.rules });
  const trial: Trial = new Trial(config, seed, {
    HOME: () => ({ decide: () => controller.decide(trial.match, trial.match.tick) }),
  });
  return trial;
}

/** The tick in which each of HOME's players first crosses the line. */
function crossings(trial: Trial, ticks: number): number[] {
  const crossed = trial.match.players.filter(({ side }) => side === 'HOME').map(() => Infinity);
  trial.play(ticks, ({ players, tick }) =>
    crossed.forEach((at, index) => {
      if (players[index]!.x > 400) crossed[index] = Math.min(at, tick);
    }),
  );
  return crossed;
}

/** Stands AWAY's players deep in their own territory, out of everyone's way. */
function withBystanders(trial: Trial): Trial {
  for (const { id } of trial.match.away.players) trial.put(id, 790, 10);
  return trial;
}

describe('attack', () => {
  test('a raider waits at the line for a late team-mate, and they cross together', () => {
    const trial = withBystanders(drill(['RAIDER', 'RAIDER'], idlers(1)));
    const [early, late] = crossings(trial.put('home-0', 360, 300).put('home-1', 190, 500), 100);

    expect(early).toBeGreaterThan(30);
    expect(Math.abs(early! - late!)).toBeLessThan(15);
  });

  test('a wave that the guards outnumber holds back, but not for ever', () => {
    const crossingAgainst = (guards: number) =>
      Math.min(...crossings(withBystanders(drill(['RAIDER', 'RAIDER'], idlers(guards))), 500));

    expect(crossingAgainst(3) - crossingAgainst(2)).toBeGreaterThan(200);
    expect(crossingAgainst(3)).toBeLessThan(500);
  });

  test('a scout goes in ahead of the wave, and finds the flag', () => {
    const trial = drill(['SCOUT', 'RAIDER'], idlers(1), { visionRadius: 60 });
    withBystanders(trial).put('home-0', 360, 300).put('home-1', 100, 300).play();

    expect(trial.events[0]).toMatchObject({ type: 'FLAG_FOUND', player: 'home-0' });
  });

  test('a flanker comes along the edge', () => {
    const trial = withBystanders(drill(['FLANKER'], idlers(1)));
    const ys: number[] = [];
    trial.play(Infinity, ({ players: [me] }) => {
      if (!me!.hasFlag && me!.x > 450 && me!.x < 600) ys.push(me!.y);
    });

    expect(ys.length).toBeGreaterThan(30);
    expect(Math.min(...ys)).toBeGreaterThan(520);
  });

  test('a raider goes round a guard, but straight past one that is recovering', () => {
    const swerve = (recoversUntil: number) => {
      const trial = drill(['RAIDER'], idlers(1)).put('home-0', 620, 400);
      trial.put('away-0', 670, 400, { recoversUntil }).play(12);
      expect(trial.types).toEqual([]);
      return Math.abs(trial.player('home-0').y - 400);
    };

    expect(swerve(-1)).toBeGreaterThan(15);
    expect(swerve(30)).toBeLessThan(5);
  });

  test('a raider in its grace runs through a guard', () => {
    const trial = drill(['RAIDER'], idlers(1)).put('home-0', 760, 280, { graceUntil: 30 });
    trial.put('away-0', 760, 320).play(15);

    expect(trial.player('home-0')).toMatchObject({ x: 760, y: 340, status: 'FREE' });
  });

  test.each(seeds(3))('of two raiders, one draws the only guard from the other (%s)', (seed) => {
    const trial = drill(['RAIDER', 'RAIDER'], ['CATCHER'], {}, seed).play();

    expect(trial.types).toContain('FLAG_CAPTURED');
  });
});

describe('the carrier', () => {
  test('has an escort that gives itself up to a guard in its way', () => {
    const trial = drill(['RAIDER', 'RAIDER'], ['INTERCEPTOR']).carry('home-0', 600, 300);
    trial.put('home-1', 550, 300).put('away-0', 480, 300).play(20);

    expect(trial.of('CAUGHT')).toMatchObject([{ target: 'home-1' }]);
    expect(trial.player('home-0').hasFlag).toBe(true);
  });

  test('has its way home cleared, by anyone who is near', () => {
    const trial = drill(['RAIDER', 'RESCUER'], idlers(1)).carry('home-0', 300, 200);
    trial.put('home-1', 200, 250).put('away-0', 200, 200).play();

    expect(trial.types.filter((type) => type !== 'JAILED')).toEqual(['CAUGHT', 'FLAG_CAPTURED']);
    expect(trial.of('CAUGHT')).toMatchObject([{ catcher: 'home-1' }]);
  });

  test('sprints, but never until it is tired', () => {
    const play = (sprinter: boolean) =>
      drill([{ role: 'RAIDER', sprinter }], [], { stamina: true })
        .carry('home-0', 760, 400)
        .play();

    expect(play(true).types).toEqual(['FLAG_CAPTURED']);
    expect(play(true).match.tick).toBeLessThan(play(false).match.tick * 0.85);
  });
});

describe('prisoners', () => {
  test('a rescuer frees a raider, which goes on to the flag', () => {
    const trial = drill(['RAIDER', 'RESCUER'], []).put('home-0', 760, 200, JAILED).play();

    expect(trial.types).toEqual(['FREED', 'FLAG_TAKEN', 'FLAG_CAPTURED']);
    expect(trial.of('FLAG_TAKEN')).toMatchObject([{ player: 'home-0' }]);
  });

  test('only one waits at the jail for a prisoner who is on the way', () => {
    const trial = drill(['RAIDER', 'RESCUER', 'RESCUER'], []);
    trial.put('home-0', 420, 580, { status: 'ESCORTED' });
    trial.put('home-1', 760, 200).put('home-2', 760, 210).play(60);

    expect(trial.of('FLAG_TAKEN')).toMatchObject([{ player: 'home-2' }]);
    expect(trial.player('home-1')).toMatchObject({ x: 760, y: 200 });
  });

  test('with no attacker free, two guards go for them and the defender stays', () => {
    const trial = drill(['RAIDER', 'CATCHER', 'INTERCEPTOR', 'DEFENDER'], idlers(3));
    const crossed = crossings(withBystanders(trial).put('home-0', 760, 200, JAILED), 250);

    expect(crossed.slice(1).map(Number.isFinite)).toEqual([true, true, false]);
    expect(trial.of('FREED')).toMatchObject([{ target: 'home-0' }]);
  });

  test('with no catcher, another guard watches the jail', () => {
    const trial = drill(['DEFENDER'], ['IDLE', 'RESCUER']).put('away-0', 40, 400, JAILED).play(300);

    expect(trial.types).toEqual(['CAUGHT', 'JAILED']);
  });
});

describe('defence', () => {
  test.each(['CATCHER', 'DEFENDER', 'INTERCEPTOR'] as const)('one %s stops a raider', (role) => {
    for (const seed of seeds(3)) {
      expect(drill([role], ['RAIDER'], {}, seed).play(300).types).toEqual(['CAUGHT', 'JAILED']);
    }
  });

  test('two catchers take an intruder each', () => {
    const trial = drill(['CATCHER', 'CATCHER'], idlers(2));
    trial.put('home-0', 200, 290).put('home-1', 200, 295);
    trial.put('away-0', 300, 220).put('away-1', 300, 400).play(40);

    expect(trial.of('CAUGHT')).toHaveLength(2);
  });

  test('a defender stays by its flag while an intruder is far from it', () => {
    const trial = drill(['DEFENDER'], idlers(1)).put('away-0', 380, 550).play(100);

    expect(distance(trial.player('home-0'), trial.match.home.flag)).toBeCloseTo(40);
  });

  test('only an interceptor follows a thief that has got away over the line', () => {
    const trial = drill(['INTERCEPTOR', 'CATCHER'], ['RAIDER']).carry('away-0', 410, 300);
    const crossed = crossings(trial.put('home-0', 300, 300).put('home-1', 300, 300), 60);

    expect(crossed.map(Number.isFinite)).toEqual([true, false]);
  });

  test('a raider cuts off a thief that has gone out of sight', () => {
    const trial = drill(['RAIDER', 'DEFENDER'], ['RAIDER'], { visionRadius: 60 });
    trial.carry('away-0', 330, 280).put('home-1', 271, 280).put('home-0', 620, 40).play(120);

    expect(trial.types).toContain('FLAG_RETURNED');
  });
});

test('AWAY gives the orders that HOME would give in its place', () => {
  const config = configOf(12, 12);
  const match = setup(config, new SeededRandom('mirror'));
  for (const [place, twin] of match.players.slice(12).entries()) {
    const player = Object.assign(match.players[place]!, { x: 150.25 + 25 * place, y: 45 * place });
    Object.assign(twin, { x: 800 - player.x, y: 600 - player.y });
  }
  const [home, away] = (['HOME', 'AWAY'] as const).map((side) =>
    Object.values(veteran({ side, rules: config.rules })(seam.show(match, side), 1)),
  );

  expect(away).toEqual(
    home!.map(({ moveTo, ...rest }) => ({
      ...rest,
      moveTo: { x: expect.closeTo(800 - moveTo!.x, 0), y: expect.closeTo(600 - moveTo!.y, 0) },
    })),
  );
});

test.each<[number, Partial<FlagRules>]>([
  [1, {}],
  [8, EVERY_OPTION],
  [6, { obstacles: true, obstaclesPerSide: 20, guardRadius: 80 }],
  [6, { fieldWidth: 400, fieldHeight: 300, reach: 50 }],
  [6, { fieldWidth: 2000, fieldHeight: 300, runSpeed: 100, reach: 2 }],
  [6, { guardRadius: 0, catchRecoverySeconds: 0, freedGraceSeconds: 0 }],
])('teams of %i get to a capture under %j', (size, rules) => {
  const config = veterans(configOf(size, size, { drill: size < 6, ...rules }));

  expect(playSilently(captureTheFlag, config, new SeededRandom('options')).outcome.reason).toMatch(
    /CAPTURE/,
  );
});
