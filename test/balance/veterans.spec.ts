// VETERAN's source, as a user's program, through whole matches and within the default fuel.
import type { MatchConfig } from '../../src/engine/game.js';
import { setUpMatch, type MatchInput } from '../../src/standalone/set-up-match.js';
import { findSubjects } from '../conformance/subjects.js';
import { bundleVeterans, expectToPlayAsVeteran, GAMES_WITH_VETERAN } from '../support/veterans.js';

const SAMPLE_TICKS = 600;
const DEFAULT_SIDES: Record<string, object> = {
  captureTheFlag: { size: 6 },
  turboTag: { size: 9 },
};

const subjects = (await findSubjects()).filter(({ game }) => GAMES_WITH_VETERAN.includes(game));
const sources = await bundleVeterans();

describe.each(subjects)('$game.id', ({ game, samples }) => {
  it('plays a whole match under the default rules as the built-in does', async () => {
    const side = DEFAULT_SIDES[game.id] ?? { random: true };
    const input = { seed: 'whole', game: { [game.id]: { home: side, away: side } } };
    const { config } = await setUpMatch(input as MatchInput);

    await expectToPlayAsVeteran(game, config as MatchConfig, sources.get(game)!);
  });

  it.each(Object.entries(samples))('plays "%s" as the built-in does', (_name, config) =>
    expectToPlayAsVeteran(game, config, sources.get(game)!, SAMPLE_TICKS),
  );
});
