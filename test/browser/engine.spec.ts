import { GAME_IDS } from '../../src/games/registry.js';
import { playMatch, setUpMatch } from '../../src/standalone/index.js';
import { useVisitor } from '../support/browser.js';
import { bundle } from '../support/bundle.js';
import { SAMPLE_MATCHES } from '../support/sample-matches.js';
import { useSharedServer } from '../support/shared-server.js';

const visitor = useVisitor(useSharedServer());
const engine = await bundle('scrimmage/engine');

test('the engine loads only packages that are made for browsers too', () => {
  expect(engine.packages).toEqual([
    '@noble/hashes',
    'class-validator',
    'color-name',
    'uuid',
    'zod',
  ]);
});

test.each(GAME_IDS)('%s gives the same logHash in Chromium as in Node', async (game) => {
  const fullMatch = (seed: string) => ({
    seed,
    game: { [game]: { home: { random: true }, away: { random: true } } },
  });
  const inputs = [SAMPLE_MATCHES[game], fullMatch('one'), fullMatch('two')];
  const inNode = (await Promise.all(inputs.map(setUpMatch))).map(playMatch);

  await visitor.page.addScriptTag({ content: engine.code });
  const inChromium = await visitor.page.evaluate(`
    Promise.all(${JSON.stringify(inputs)}.map(bundled.setUpMatch))
      .then((setups) => setups.map((setup) => bundled.playMatch(setup).result))
  `);

  expect(inChromium).toEqual(inNode.map(({ result }) => result));
  expect(new Set(inNode.map(({ result }) => result.logHash)).size).toBe(inputs.length);
});
