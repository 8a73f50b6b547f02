import { drill } from './match.fixture.js';
import { view } from './view.js';

test.each([
  [80, [80, 0]],
  [0, [undefined, undefined]],
])('with a visionRadius of %i, a free player and a prisoner show %p', (visionRadius, shown) => {
  const trial = drill(['IDLE', 'IDLE'], [], { visionRadius });
  trial.put('home-1', 600, 300, { status: 'ESCORTED' });

  const players = view(trial.match).entities.slice(0, 2);
  expect(players.map(({ stats }) => stats.find(({ name }) => name === 'vision')?.value)).toEqual(
    shown,
  );
});
