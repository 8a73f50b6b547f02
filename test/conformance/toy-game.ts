import { defineGame } from '../../src/engine/define-game.js';
import { event, type EventOf } from '../../src/engine/events.js';
import type { Entity } from '../../src/engine/frame.js';
import type { Emit, MatchConfig } from '../../src/engine/game.js';
import { inputShape, integer, number, object, text } from '../../src/engine/input/fields.js';
import type { Random } from '../../src/engine/random.js';
import { entrantId, type Side, sideKey, SIDES } from '../../src/engine/side.js';

// Coin Rush: runners race to coins that turn up at random. It is no part of the product. It shows
// that the engine serves a game with movement, and with entities and stats that come and go.

interface ToyLineup {
  runners: { name: string }[];
}
export type ToyConfig = MatchConfig<ToyLineup, { ticks: number; coins: number }>;

interface Point {
  x: number;
  y: number;
}
interface Runner extends Point {
  id: string;
  side: Side;
  heading: number;
  /** Each runner keeps to a coin of its own, so that they spread out. */
  coin: Coin | null;
  restTicks: number;
}
interface Coin extends Point {
  id: string;
}
interface ToyState {
  rules: ToyConfig['rules'];
  tick: number;
  runners: Runner[];
  coins: Coin[];
  scores: Record<Side, number>;
}
const EVENTS = {
  COIN_TAKEN: event('A coin is taken.', { runner: text('By whom.'), x: number('Where.') }),
  COIN_DROPPED: event('A coin drops.', {}),
};
type ToyEvent = EventOf<typeof EVENTS>;

const WIDTH = 40;
const HEIGHT = 20;
const STRIDE = 1.3;
const REST_TICKS = 4;

const toTenth = (value: number): number => Math.round(value * 10) / 10;
const anywhere = (random: Random): Point => ({
  x: random.fraction() * WIDTH,
  y: random.fraction() * HEIGHT,
});

/** Whole degrees along a diamond: close to the true angle, and needs no trigonometry. */
function headingOf(dx: number, dy: number): number {
  const slope = dy / (Math.abs(dx) + Math.abs(dy));
  return Math.round(dx < 0 ? 180 - 90 * slope : 360 + 90 * slope) % 360;
}

function run(state: ToyState, runner: Runner, random: Random, emit?: Emit<ToyEvent>): void {
  if (!runner.coin || !state.coins.includes(runner.coin)) {
    runner.coin = state.coins[random.below(state.coins.length)] ?? null;
  }
  const { coin } = runner;
  if (!coin) return;
  const dx = coin.x - runner.x;
  const dy = coin.y - runner.y;
  const distance = Math.sqrt(dx * dx + dy * dy);
  if (distance > STRIDE) {
    // Runners swerve, so that no two steps are alike and frames are hard to compress.
    const swerve = (random.fraction() - 0.5) / 4;
    runner.x += ((dx - dy * swerve) / distance) * STRIDE;
    runner.y += ((dy + dx * swerve) / distance) * STRIDE;
    runner.heading = headingOf(dx - dy * swerve, dy + dx * swerve);
    return;
  }
  state.coins = state.coins.filter((other) => other !== coin);
  state.scores[runner.side]++;
  runner.restTicks = REST_TICKS;
  emit?.({ type: 'COIN_TAKEN', runner: runner.id, x: toTenth(coin.x) });
}

function runnerEntity({ id, side, x, y, heading, restTicks }: Runner): Entity {
  const activity = restTicks > 0 ? 'RESTING' : 'RUNNING';
  const stats = restTicks > 0 ? [{ name: 'rest', value: restTicks, max: REST_TICKS }] : [];
  return { id, kind: 'RUNNER', side, x: toTenth(x), y: toTenth(y), heading, activity, stats };
}

function coinEntity({ id, x, y }: Coin): Entity {
  const place = { x: toTenth(x), y: toTenth(y), heading: 0 };
  return { id, kind: 'COIN', side: null, ...place, activity: 'LYING', stats: [] };
}

export const toyGame = defineGame({
  id: 'toy',
  title: 'Coin Rush',
  fields: {
    side: {
      runners: object(
        'Its runners.',
        inputShape('ToyRunner', 'A runner.', { name: text('Its name.') }),
        { list: true },
      ),
    },
    rules: { ticks: integer('Its length.'), coins: integer('The most at once.') },
    events: EVENTS,
    statistics: { coinsTaken: integer('By both sides.') },
  },
  rulesVersion: 1,
  tickLimit: ({ rules }) => rules.ticks,

  setup(config, random): ToyState {
    const runners = SIDES.flatMap((side) =>
      config[sideKey(side)].runners.map((_, index) => {
        const start = { ...anywhere(random), heading: 0, coin: null, restTicks: 0 };
        return { id: entrantId(side, index), side, ...start };
      }),
    );
    return { rules: config.rules, tick: 0, runners, coins: [], scores: { HOME: 0, AWAY: 0 } };
  },

  step(state, random, emit) {
    state.tick++;
    if (state.coins.length < state.rules.coins && random.below(2) === 0) {
      state.coins.push({ id: `coin-${state.tick}`, ...anywhere(random) });
      emit?.({ type: 'COIN_DROPPED' });
    }
    for (const runner of state.runners) {
      if (runner.restTicks > 0) runner.restTicks--;
      else run(state, runner, random, emit);
    }
  },

  outcome({ tick, rules, scores }) {
    if (tick < rules.ticks) return null;
    const leader = scores.HOME > scores.AWAY ? 'HOME' : 'AWAY';
    return { winner: scores.HOME === scores.AWAY ? null : leader, reason: 'TIME_LIMIT' };
  },

  score: ({ scores }, side) => scores[side],

  view: ({ scores, coins, runners }) => ({
    homeScore: scores.HOME,
    awayScore: scores.AWAY,
    entities: [...runners.map(runnerEntity), ...coins.map(coinEntity)],
  }),

  scenery: (config) => ({
    width: WIDTH,
    height: HEIGHT,
    unit: 'm',
    tickSeconds: 0.25,
    shapes: [],
    entities: SIDES.flatMap((side) =>
      config[sideKey(side)].runners.map(({ name }, index) => {
        return { id: entrantId(side, index), kind: 'RUNNER', side, name, role: null, radius: 0.4 };
      }),
    ),
  }),

  statistics: ({ scores }) => ({ coinsTaken: scores.HOME + scores.AWAY }),
  narrate: (event, names) =>
    event.type === 'COIN_TAKEN' ? `${names.of(event.runner)} takes a coin.` : 'A coin drops.',
  announce: ({ winner }, names) => (winner ? `${names.side(winner)} win.` : 'It is a draw.'),
});
