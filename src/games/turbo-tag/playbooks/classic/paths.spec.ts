import { SeededRandom } from '../../../../engine/random.js';
import { tickPlayer } from '../../../../engine/ticks.fixture.js';
import { turboTag } from '../../game.js';
import { configOf } from '../../rules/configs.fixture.js';

it.each([5, 9])('plays %i a side without jitter, clumping or stand-offs', (size) => {
  const random = new SeededRandom('paths');
  const match = turboTag.setup(configOf(size, size, { halfSeconds: 300 }), random);
  const reversedAt = match.players.map(() => -Infinity);
  let [twitches, crowded, longestPhase] = [0, 0, 0];
  const playTick = tickPlayer(turboTag, match);
  while (!turboTag.outcome(match)) {
    const before = match.players.map(({ vx, vy }) => ({ vx, vy }));
    playTick(random);
    longestPhase = Math.max(longestPhase, match.tick - match.ball.sinceTick);
    match.players.forEach((player, index) => {
      if (player.vx * before[index]!.vx + player.vy * before[index]!.vy < -0.01) {
        if (match.tick - reversedAt[index]! <= 2) twitches++;
        reversedAt[index] = match.tick;
      }
      const near = match.players.filter(({ x, y }) => Math.hypot(x - player.x, y - player.y) < 1.5);
      if (near.length > 3) crowded++;
    });
  }
  const samples = match.tick * match.players.length;
  expect(twitches / samples).toBeLessThan(0.005);
  expect(crowded / samples).toBeLessThan(0.05);
  expect(longestPhase).toBeLessThan(80);
});
