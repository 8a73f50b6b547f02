import { distance } from '../../../../engine/geometry.js';
import { drill, idlers, seeds } from '../../rules/match.fixture.js';

describe.each(seeds(3))('%s', (seed) => {
  test('a raider fetches the flag', () => {
    expect(drill(['RAIDER'], [], {}, seed).play().types).toEqual(['FLAG_TAKEN', 'FLAG_CAPTURED']);
  });

  test('a catcher sends an intruder to jail before it has the flag', () => {
    expect(drill(['CATCHER'], ['RAIDER'], {}, seed).play().types).toEqual(['CAUGHT', 'JAILED']);
  });

  test('a rescuer frees a team-mate, and goes home', () => {
    const trial = drill(['RESCUER', 'IDLE'], [], {}, seed);
    trial.put('home-1', 600, 300, { status: 'ESCORTED' }).play();

    expect(trial.types).toEqual(['JAILED', 'FREED']);
    expect(trial.player('home-0').x).toBeLessThan(400);
  });

  test('a defender stays by its base, and catches a raider there', () => {
    let furthest = 0;
    const trial = drill(['DEFENDER'], ['RAIDER'], {}, seed).play(20);
    trial.play(400, ({ players, home }) => {
      furthest = Math.max(furthest, distance(players[0]!, home.base));
    });

    expect(trial.types).toEqual(['CAUGHT', 'JAILED']);
    expect(furthest).toBeLessThan(200);
  });

  test('an interceptor catches the carrier', () => {
    const trial = drill(['INTERCEPTOR'], idlers(1), {}, seed).put('away-0', 700, 50).play(100);

    expect(trial.carry('away-0', 40, 200).play().types).toEqual([
      'CAUGHT',
      'FLAG_DROPPED',
      'JAILED',
    ]);
  });

  test('a flanker goes along the edge to the flag', () => {
    let lowest = 0;
    const trial = drill(['FLANKER'], [], {}, seed).play(Infinity, ({ players }) => {
      lowest = Math.max(lowest, players[0]!.y);
    });

    expect(lowest).toBeGreaterThan(520);
    expect(trial.types).toEqual(['FLAG_TAKEN', 'FLAG_CAPTURED']);
  });

  test('a scout finds the flag, and then takes it', () => {
    const { types } = drill(['SCOUT'], [], { visionRadius: 60 }, seed).play();

    expect(types).toEqual(['FLAG_FOUND', 'FLAG_TAKEN', 'FLAG_CAPTURED']);
  });
});

test('a scout finds the flag sooner than a raider', () => {
  const ticksToFind = (role: 'SCOUT' | 'RAIDER') =>
    seeds(10)
      .map((seed) => drill([role], [], { visionRadius: 60 }, seed).play().events[0]?.tick ?? 1200)
      .reduce((sum, ticks) => sum + ticks);

  expect(ticksToFind('SCOUT')).toBeLessThan(ticksToFind('RAIDER') * 0.75);
});

test('when its attackers are all in jail, a team sends someone from its post', () => {
  const trial = drill(['RAIDER', 'CATCHER'], []).put('home-0', 760, 200, { status: 'JAILED' });

  expect(trial.play().types).toEqual(['FREED', 'FLAG_TAKEN', 'FLAG_CAPTURED']);
});

test('a defender guards a flag that lies by the line from its own side', () => {
  const trial = drill(['DEFENDER'], []);
  Object.assign(trial.match.home.flag, { x: 390, y: 300 });

  expect(trial.play(200).player('home-0')).toMatchObject({
    x: expect.closeTo(345, 0),
    y: expect.closeTo(300, 0),
  });
});
