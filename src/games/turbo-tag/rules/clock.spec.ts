import { SeededRandom, type Random } from '../../../engine/random.js';
import { tickPlayer } from '../../../engine/ticks.fixture.js';
import { turboTag } from '../game.js';
import { outcome, watchClock } from './clock.js';
import { alike, configOf } from './configs.fixture.js';
import type { TurboTagEmit } from './events.js';
import { clearedField, play } from './match.fixture.js';
import type { Match } from './state.js';
import { statistics } from './statistics.js';
import { view } from './view.js';

const step = (match: Match, ...rest: [Random, TurboTagEmit?]) =>
  tickPlayer(turboTag, match)(...rest);

it.each([
  [0.59, 'home-2'],
  [0.6, 'away-0'],
])('opens with a jump at the centre between the most agile: %p', (roll, player) => {
  const config = configOf([{}, {}, { agility: 9 }], [{ agility: 6 }, ...alike(4)]);
  const match = turboTag.setup(config, new SeededRandom('jump'));
  expect(match.ball).toMatchObject({ x: 0, y: 0, holder: null });
  expect(play(step, match, roll)).toMatchObject([{ type: 'JUMP_BALL', player, half: 1 }]);
  expect(match.ball.holder!.id).toBe(player);
});

it('changes ends after 25 minutes, in no ticks, and jumps again', () => {
  const match = clearedField();
  const shown = () =>
    view(match)
      .entities.slice(-3)
      .map(({ kind, side, stats }) => (kind === 'ball' ? stats[0]!.value : side));
  match.tick = 5999;
  expect(play(watchClock, match)).toEqual([]);
  expect(shown()).toEqual([1, 'HOME', 'AWAY']);

  step(match, new SeededRandom('break'));
  expect(shown()).toEqual([2, 'AWAY', 'HOME']);
  expect(match.home.players.every(({ x }) => x > 0)).toBe(true);
  expect(play(step, match, 0)).toMatchObject([{ type: 'JUMP_BALL', half: 2 }]);
  expect(match.tick).toBe(6001);
  expect(outcome(match)).toBeNull();
  expect(turboTag.tickLimit(configOf(5, 5))).toBe(12_000);
});

const atFullTime = () => Object.assign(clearedField(), { tick: 12_000, half: 2 });

it('gives 10 for each stripped opponent and 1 for each band of the other colour', () => {
  const match = atFullTime();
  match.home.players[0]!.rivalBands = 14;
  match.home.players[1]!.ownBands = 5;
  match.away.players[0]!.ownBands = 0;
  Object.assign(match.away.players[1]!, { ownBands: 0, rivalBands: 2 });

  expect(play(watchClock, match).slice(1)).toEqual([
    { type: 'BONUS', side: 'HOME', bonus: 'STRIPPED_PLAYERS', count: 2, points: 20 },
    { type: 'BONUS', side: 'HOME', bonus: 'HELD_BANDS', count: 14, points: 14 },
    { type: 'BONUS', side: 'AWAY', bonus: 'HELD_BANDS', count: 2, points: 2 },
  ]);
  expect(statistics(match).home).toMatchObject({
    strippedBonusPoints: 20,
    heldBandBonusPoints: 14,
  });
  expect(outcome(match)).toEqual({ winner: 'HOME', reason: 'FULL_TIME' });
});

it('calls equal scores a draw', () => {
  const match = atFullTime();
  play(watchClock, match);
  expect(outcome(match)).toEqual({ winner: null, reason: 'FULL_TIME' });
});
