import { distance } from '../../../engine/geometry.js';
import { placeOf } from './events.js';
import { drill, idlers, seeds } from './match.fixture.js';
import { outcome } from './step.js';

const duel = (rules = {}) => drill(idlers(1), idlers(1), rules);

test.each([
  [12, ['CAUGHT']],
  [12.001, []],
])('an intruder %d away from an enemy gives %j', (gap, types) => {
  expect(
    duel()
      .put('home-0', 500, 50)
      .put('away-0', 500 + gap, 50)
      .play(1).types,
  ).toEqual(types);
});

test('at home without the flag, or on the line, no one is caught', () => {
  expect(duel().put('home-0', 400, 50).put('away-0', 405, 50).play(5).events).toEqual([]);
});

test("a caught intruder walks to the enemy's jail, and stays there", () => {
  const trial = drill(['RAIDER'], idlers(1)).put('home-0', 500, 200).put('away-0', 505, 200);
  const prisoner = trial.play(1).player('home-0');
  const walk = distance(prisoner, { x: 760, y: 200 });

  expect(prisoner.status).toBe('ESCORTED');
  expect(trial.play(300).types).toEqual(['CAUGHT', 'JAILED']);
  expect(Math.abs(trial.of('JAILED')[0]!.tick - 1 - walk / 4)).toBeLessThan(4);
  expect(distance(prisoner, { x: 760, y: 200 })).toBeLessThan(12);
});

test('a carrier caught abroad drops the flag, which lies until an attacker takes it', () => {
  const trial = drill(idlers(2), idlers(1)).carry('home-0', 500, 400).put('away-0', 490, 400);

  expect(trial.play(200).types).toEqual(['CAUGHT', 'FLAG_DROPPED', 'JAILED']);
  const [caught] = trial.events;
  expect(caught).toMatchObject(placeOf(trial.match.away.flag));
  expect(trial.match.away.flag.carrier).toBeNull();
  trial.put('home-1', 500, 400).play(1);
  expect(trial.events.at(-1)).toMatchObject({ type: 'FLAG_TAKEN', player: 'home-1' });
});

test('a carrier caught at home loses the flag to its base, and plays on', () => {
  const trial = duel().carry('home-0', 300, 200).put('away-0', 295, 200, { graceUntil: 9 }).play(1);

  expect(trial.types).toEqual(['CAUGHT', 'FLAG_RETURNED']);
  expect(trial.match.away.flag).toMatchObject({ x: 760, y: 400, carrier: null });
  expect(trial.player('home-0')).toMatchObject({ status: 'FREE', hasFlag: false });
});

test('a carrier and an intruder catch each other at once, before a capture', () => {
  const trial = duel().carry('home-0', 54, 200).put('away-0', 55, 200).play(1);

  expect(trial.types).toEqual(['CAUGHT', 'CAUGHT', 'FLAG_RETURNED']);
  expect(trial.player('away-0').status).toBe('ESCORTED');
  expect(outcome(trial.match)).toBeNull();
});

test.each([
  [3, [1, 31]],
  [0, [1, 1]],
])('with a recovery of %d s, two intruders are caught at ticks %j', (seconds, ticks) => {
  const trial = drill(idlers(2), idlers(1), { catchRecoverySeconds: seconds });
  trial.put('home-0', 508, 50).put('home-1', 495, 50).put('away-0', 500, 50).play(40);

  expect(trial.of('CAUGHT')).toMatchObject([
    { target: 'home-1', tick: ticks[0] },
    { target: 'home-0', tick: ticks[1] },
  ]);
});

test('the seed, not the roster, breaks a tie', () => {
  const catchers = seeds(20).flatMap((seed) => {
    const trial = drill(idlers(1), idlers(2), {}, seed).put('home-0', 500, 50);
    return trial.put('away-0', 505, 50).put('away-1', 495, 50).play(1).events;
  });

  expect(catchers).toHaveLength(20);
  for (const catcher of ['away-0', 'away-1']) {
    expect(catchers).toContainEqual(expect.objectContaining({ catcher }));
  }
});

test('a prisoner on its way can neither catch, take the flag, free nor be freed', () => {
  const trial = drill(idlers(2), idlers(1)).put('home-0', 600, 200, { status: 'ESCORTED' });
  Object.assign(trial.match.away.flag, { x: 600, y: 205 });
  trial.put('home-1', 606, 190, { recoversUntil: 9 }).carry('away-0', 600, 200);
  trial.player('away-0').recoversUntil = 9;
  trial.play(1);
  const pair = drill(idlers(2), []).put('home-0', 760, 200, { status: 'JAILED' });
  pair.put('home-1', 730, 200, { status: 'ESCORTED' }).play(50);

  expect(trial.events).toEqual([]);
  expect(pair.types).toEqual(['JAILED']);
});

test.each([
  [3, 32],
  [0, 2],
])(
  'a player freed with a grace of %d s is caught, or takes the flag, at tick %d',
  (seconds, tick) => {
    const freed = () =>
      drill(idlers(2), idlers(1), { freedGraceSeconds: seconds })
        .put('home-0', 760, 200, { status: 'JAILED' })
        .put('home-1', 748, 200)
        .play(1);
    const caught = freed().put('away-0', 770, 200).play(40);
    const taker = freed().put('away-0', 500, 50).put('home-0', 760, 400).play(35);

    expect(caught.events.slice(0, 2)).toMatchObject([
      { type: 'FREED', rescuer: 'home-1', target: 'home-0', tick: 1 },
      { type: 'CAUGHT', target: 'home-0', tick },
    ]);
    expect(taker.of('FLAG_TAKEN')).toMatchObject([{ player: 'home-0', tick }]);
  },
);

test.each([
  [true, 'AWAY', 'FREE'],
  [false, 'HOME', 'ESCORTED'],
])('with turncoats %s, a player caught twice is %s and %s', (turncoats, side, status) => {
  const trial = duel({ turncoats }).put('home-0', 500, 50).put('away-0', 505, 50).play(40);
  expect(trial.player('home-0').side).toBe('HOME');

  trial.put('home-0', 500, 50, { status: 'FREE' }).play(1);
  expect(trial.player('home-0')).toMatchObject({ side, status });
  expect(trial.match.away.players).toHaveLength(turncoats ? 2 : 1);
});
