import { alike, configOf } from './configs.fixture.js';
import { flyBall } from './flight.js';
import { clearedField, ordered, orderFor, place, play } from './match.fixture.js';
import * as running from './running.js';
import { giveBall, type Match } from './state.js';
import { scoreOf } from './statistics.js';
import * as throwing from './throwing.js';

const run = ordered(running.run);
const throwBall = ordered(throwing.throwBall);

/** home-0 throws dead straight from (x, 0): to home-1 if it is a pass, who stands at the aim. */
function thrown(kind: 'pass' | 'shot', x: number, aim: { x: number; y: number }): Match {
  const match = clearedField();
  const thrower = place(match.home.players[0], x, 0);
  const receiver = kind === 'pass' ? place(match.home.players[1], aim.x, aim.y) : null;
  giveBall(match, thrower);
  Object.assign(orderFor(thrower), { throws: true, aim, receiver });
  play(throwBall, match, 0.5, 0.5);
  return match;
}

function fly(match: Match, ...rolls: number[]) {
  match.tick++;
  return play(flyBall, match, ...rolls);
}

it('flies a pass across the field to its receiver', () => {
  const match = thrown('pass', 0, { x: 7, y: 0 });
  expect(fly(match)).toEqual([]);
  expect(match.ball).toMatchObject({ x: 3.2, holder: null });
  expect(fly(match)).toEqual([{ type: 'PASS_CAUGHT', player: 'home-1' }]);
  expect(match.home.players[0]!.boxScore).toMatchObject({ passes: 1, passesCompleted: 1 });
});

it('gives an opponent near the line of a pass one try at it', () => {
  const [taken, missed] = [0, 1].map(() => thrown('pass', 0, { x: 7, y: 0 })) as [Match, Match];
  for (const { away } of [taken, missed]) place(away.players[0], 3.5, 0.5);
  expect(fly(taken, 0)).toEqual([{ type: 'INTERCEPTION', player: 'away-0' }]);
  expect(fly(missed, 0.99)).toEqual([]);
  expect(fly(missed)).toMatchObject([{ type: 'PASS_CAUGHT' }]);
});

it('lets only the holder throw, and not to an opponent', () => {
  const match = clearedField();
  const [holder, other] = match.home.players;
  giveBall(match, holder!);
  orderFor(other!).throws = true;
  expect(play(throwBall, match)).toEqual([]);
  Object.assign(orderFor(holder!), { throws: true, receiver: match.away.players[0] });
  expect(play(throwBall, match)).toEqual([]);
});

it('scores 3 for a goal, and has the conceding team restart after a pause', () => {
  const match = thrown('shot', 17, { x: 20, y: 1 });
  expect(fly(match)).toEqual([
    { type: 'GOAL', side: 'HOME', shooter: 'home-0', ownGoal: false, points: 3 },
  ]);
  expect(scoreOf(match.home)).toBe(3);
  place(match.home.players[1], 20, 1);
  place(match.away.players[3], 19.5, 1);
  match.tick += 30;
  expect(fly(match)).toEqual([]);
  expect(fly(match)).toEqual([{ type: 'RESTART', player: 'away-3', side: 'AWAY' }]);
});

it('gives an own goal to the other side', () => {
  const match = thrown('shot', -17, { x: -20, y: 0 });
  expect(fly(match)).toMatchObject([{ side: 'AWAY', ownGoal: true }]);
  expect(match.home.players[0]!.boxScore.goals).toBe(0);
});

it('lets an opponent save a shot', () => {
  const match = thrown('shot', 17, { x: 20, y: 0 });
  place(match.away.players[3], 19, 0);
  expect(fly(match, 0.5)).toEqual([{ type: 'SAVE', player: 'away-3' }]);
  expect(scoreOf(match.home)).toBe(0);
});

it('bounces a wide shot off the wall, for anyone to pick up', () => {
  const match = thrown('shot', 17, { x: 20, y: 1.5 });
  expect(fly(match)).toEqual([]);
  expect(match.ball).toMatchObject({ phase: 'loose', x: 20 });
  place(match.away.players[1], 18, 2.5);
  expect(fly(match)).toEqual([{ type: 'PICKUP', player: 'away-1' }]);
});

it('runs a player no faster than its speed allows, and slower with the ball', () => {
  const match = clearedField(configOf([{ speed: 9 }, ...alike(4)], 5));
  const runners = match.home.players.slice(0, 3);
  for (const runner of runners)
    Object.assign(orderFor(runner), { pace: 9, destination: { x: 99, y: -10 } });
  giveBall(match, runners[2]!);
  for (let tick = 0; tick < 5; tick++) run(match);
  expect(runners.map(({ vx }) => vx)).toEqual([0.9, 0.75, 0.6375].map((v) => expect.closeTo(v, 9)));
  expect(match.ball.x).toBe(runners[2]!.x);
});
