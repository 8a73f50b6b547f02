import { recordMatch } from '../../engine/log/recorder.js';
import { rpg } from '../../games/rpg/game.js';
import { rpgSamples } from '../../games/rpg/rules/samples.fixture.js';
import { record } from './record-tasks.js';

test.each(Object.entries(rpgSamples))('the native hash is the portable one: %s', (seed, config) => {
  const stored = record({ game: rpg.id, rulesVersion: rpg.rulesVersion, seed, config });
  expect(stored.result).toEqual(recordMatch(rpg, config, seed).result);
});
