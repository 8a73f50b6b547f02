import { recordMatch } from '../../src/engine/log/recorder.js';
import type { ProgramCode } from '../../src/engine/programs/program.js';
import { SeededRandom } from '../../src/engine/random.js';
import { playSilently } from '../../src/engine/runner.js';
import { SIDES } from '../../src/engine/side.js';
import { captureTheFlag } from '../../src/games/capture-the-flag/game.js';
import * as flag from '../../src/games/capture-the-flag/rules/configs.fixture.js';
import { turboTag } from '../../src/games/turbo-tag/game.js';
import * as tag from '../../src/games/turbo-tag/rules/configs.fixture.js';
import { chunkStorer } from '../../src/matches/logs/stored-chunk.js';
import { FIVE_ROLES, withPrograms } from '../support/programmed.js';

const MAX_STORED_BYTES = 1_000_000;

/** Gives every player an order in every tick, each to a place that follows the play. */
const WHOLE_TEAM: ProgramCode = {
  language: 'javascript',
  source: `
const gap = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
const nearest = (place, all) => all.reduce((a, b) => (gap(place, b) < gap(place, a) ? b : a));

function orderFor(me, index, { ball, players, enemies, goal, enemyGoal }) {
  const rival = nearest(me, enemies);
  if (me.hasBall) {
    if (gap(me, enemyGoal) < 7) return { shootAt: { x: enemyGoal.x, y: 9 + 2 * Math.random() } };
    const mate = nearest(enemyGoal, players.filter((one) => one !== me));
    const isPressed = gap(me, rival) < 2 && ball.phaseTicks > 3;
    return { moveTo: enemyGoal, passTo: isPressed ? mate.id : null };
  }
  if (me === nearest(ball, players)) return { moveTo: ball, tag: ball.holder ?? rival.id };
  const end = index % 2 === 0 ? enemyGoal : goal;
  const share = 0.3 + 0.1 * index;
  const y = ball.y * (1 - share) + (4 + 3 * index) * share;
  return { moveTo: { x: ball.x + (end.x - ball.x) * share, y }, tag: rival.id };
}

function decide(sight) {
  return Object.fromEntries(sight.players.map((me, index) => [me.id, orderFor(me, index, sight)]));
}
`,
};

test.each([
  ['javascript', 40],
  ['python', 10],
] as const)(
  'the %s example beats the default team in most of %i matches',
  async (language, matches) => {
    let wins = 0;
    for (const side of SIDES) {
      const { config, programs } = await withPrograms(flag.configOf(6, 6), {
        [side]: FIVE_ROLES[language],
      });
      for (let count = 0; count < matches / 2; count++) {
        const seed = `${side}-${count}`;
        const { outcome } = playSilently(captureTheFlag, config, new SeededRandom(seed), {
          programs,
          seed,
        });
        expect(outcome.reason).not.toBe('FORFEIT');
        if (outcome.winner === side) wins++;
      }
    }

    expect(wins / matches).toBeGreaterThanOrEqual(0.8);
  },
);

test('a full match of Turbo Tag between two programs that order everyone stores at most 1 MB', async () => {
  const { config, programs } = await withPrograms(tag.configOf(5, 5), {
    HOME: WHOLE_TEAM,
    AWAY: WHOLE_TEAM,
  });
  const { chunks, result } = recordMatch(turboTag, config, 'size', { programs });
  const stored = chunks.map(chunkStorer());
  const bytesOf = (part: 'events' | 'frames' | 'orders') =>
    stored.reduce((sum, chunk) => sum + chunk[part]!.length, 0);

  expect(result).toMatchObject({ reason: 'FULL_TIME', ticks: 12_000 });
  expect(bytesOf('orders')).toBeGreaterThan(50_000);
  expect(bytesOf('events') + bytesOf('frames') + bytesOf('orders')).toBeLessThanOrEqual(
    MAX_STORED_BYTES,
  );
});
