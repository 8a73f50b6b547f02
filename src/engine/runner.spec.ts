import { toyGame } from '../../test/conformance/toy-game.js';
import { toyConfig } from '../../test/conformance/toy-samples.js';
import { recordMatch } from './log/recorder.js';
import { SeededRandom } from './random.js';
import { playSilently, TickLimitError } from './runner.js';

describe('the tick limit', () => {
  const config = toyConfig(1, 20);

  it('lets a match end on its last tick', () => {
    expect(playSilently(toyGame, config, new SeededRandom('s')).ticks).toBe(20);
    expect(recordMatch(toyGame, config, 's').result.ticks).toBe(20);
  });

  it('stops a match that goes one tick further', () => {
    const overlong = { ...toyGame, tickLimit: () => 19 };
    expect(() => playSilently(overlong, config, new SeededRandom('s'))).toThrow(TickLimitError);
    expect(() => recordMatch(overlong, config, 's')).toThrow(/toy .* 19 ticks/);
  });
});
