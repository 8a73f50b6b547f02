import { playMatch, playSilently, setUpMatch } from '../../src/standalone/index.js';
import { startMatchesOf } from '../../src/web/games/start-matches.js';

/** How long each takes to watch at the usual speed, shortest first. */
async function secondsToWatch(game: any, count: number): Promise<number[]> {
  const contests = startMatchesOf(game);
  const seconds: number[] = [];
  let tickSeconds: number | undefined;
  for (let place = 0; place < count; place++) {
    const contest = contests[place % contests.length];
    const setup = await setUpMatch({ seed: `start-${place}`, game: { [game]: contest } });
    tickSeconds ??= playMatch(setup).scene.tickSeconds;
    seconds.push(playSilently(setup).ticks * tickSeconds);
  }
  return seconds.sort((one, other) => one - other);
}

test.each([
  ['battleBots', 600, 5, 60],
  ['rpg', 600, 12, 180],
  ['captureTheFlag', 20, 20, 300],
  ['turboTag', 4, 120, 300],
])(
  "the start page's %s, in %i matches, lasts at least %i s, and 9 in 10 at most %i s",
  async (game, count, least, most) => {
    const seconds = await secondsToWatch(game, count);

    expect(seconds[0]).toBeGreaterThanOrEqual(least);
    expect(seconds[Math.floor(count * 0.9)]).toBeLessThanOrEqual(most);
  },
);
