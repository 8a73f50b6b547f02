import type { Frame } from '../../src/engine/frame.js';
import type { Game, MatchConfig } from '../../src/engine/game.js';
import type { MatchLog } from '../../src/engine/log/match-log.js';
import { recordMatch } from '../../src/engine/log/recorder.js';
import { SeededRandom } from '../../src/engine/random.js';
import { tickPlayer } from '../../src/engine/ticks.fixture.js';

export function throughJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

export function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

/** Records a match, and keeps hold of the state and the generator that the recorder used. */
export function recordWatched(
  game: Game,
  config: MatchConfig,
  seed: string,
): { log: MatchLog; state: unknown; random: SeededRandom } {
  let seen: { state: unknown; random: SeededRandom } | undefined;
  const watched: Game = {
    ...game,
    setup(given, random) {
      seen = { state: game.setup(given, random), random: random as SeededRandom };
      return seen.state;
    },
  };
  const log = recordMatch(watched, config, seed);
  return { log, ...seen! };
}

/** The view at each tick, taken with no help from the recorder. */
export function* liveFrames(game: Game, config: MatchConfig, seed: string): Iterable<Frame> {
  const random = new SeededRandom(seed);
  const state = game.setup(config, random);
  const playTick = tickPlayer(game, state, {}, config);
  for (let tick = 0; ; tick++) {
    yield { tick, ...game.view(state) };
    if (game.outcome(state)) return;
    playTick(random);
  }
}

/** The config with another `name` and `color` for each side, and for each entry of its rosters. */
export function renamed(config: MatchConfig): MatchConfig {
  let count = 0;
  const rename = (value: unknown): unknown =>
    typeof value === 'object' && value !== null && 'name' in value
      ? { ...value, name: `Renamed ${count++}` }
      : value;
  const [home, away] = [config.home, config.away].map((lineup) => {
    const fields = Object.entries(rename(lineup) as object).map(([key, value]) => [
      key,
      Array.isArray(value) ? value.map(rename) : value,
    ]);
    return { ...Object.fromEntries(fields), color: '#123456' };
  });
  return { ...config, home, away };
}
