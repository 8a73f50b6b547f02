import { toyGame } from '../../../test/conformance/toy-game.js';
import { toyConfig } from '../../../test/conformance/toy-samples.js';
import { recordMatch } from './recorder.js';

test("a scene holds all of the game's scenery, in the game's order", () => {
  const game: typeof toyGame = {
    ...toyGame,
    scenery: (config, state) => ({ weather: 'rain', ...toyGame.scenery(config, state) }),
  };
  const { scene } = recordMatch(game, toyConfig(1, 5), 'toy');
  expect(Object.entries(scene)[0]).toEqual(['weather', 'rain']);
});
