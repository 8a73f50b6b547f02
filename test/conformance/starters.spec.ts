// Each game in each language, in the real sandbox.
import type { Game, MatchConfig } from '../../src/engine/game.js';
import { recordMatch } from '../../src/engine/log/recorder.js';
import { programGuide } from '../../src/engine/programs/guide.js';
import { LANGUAGES, type ProgramCode } from '../../src/engine/programs/program.js';
import { captureTheFlag } from '../../src/games/capture-the-flag/game.js';
import { captureTheFlagSamples } from '../../src/games/capture-the-flag/rules/samples.fixture.js';
import { FIVE_ROLES, withPrograms } from '../support/programmed.js';
import { findSubjects } from './subjects.js';

const SEED = 'starters';

const DO_NOTHING = {
  javascript: 'function decide() {}',
  typescript: 'export function decide(): void {}',
  python: 'def decide(sight):\n    pass\n',
};

/** The log's hash with one program on both sides, neither of which may fail. */
async function hashWith(game: Game, plain: MatchConfig, code: ProgramCode): Promise<string> {
  const { config, programs } = await withPrograms(plain, { HOME: code, AWAY: code });
  const { result, programLogs } = recordMatch(game, config, SEED, { programs });
  expect(programLogs).toMatchObject({ HOME: { error: null }, AWAY: { error: null } });
  return result.logHash;
}

const subjects = (await findSubjects()).filter(({ game }) => game.seam);

describe.each(subjects)('$game.id', ({ game, samples }) => {
  // The largest sample leaves a program the most to choose from.
  const sizeOf = (sample: MatchConfig) => JSON.stringify(sample).length;
  const config = Object.values(samples).sort((one, other) => sizeOf(other) - sizeOf(one))[0]!;
  const { logHash } = recordMatch(game, config, SEED).result;

  it.each(LANGUAGES)(
    'is played by its playbook if a %s program returns nothing',
    async (language) => {
      expect(await hashWith(game, config, { language, source: DO_NOTHING[language] })).toBe(
        logHash,
      );
    },
  );

  it('has starters that change the match, and alike in every language', async () => {
    const { starters } = programGuide(game);
    const hashes = new Set<string>();
    for (const language of LANGUAGES) {
      hashes.add(await hashWith(game, config, { language, source: starters[language] }));
    }

    expect(hashes.size).toBe(1);
    expect(hashes).not.toContain(logHash);
  });
});

it.each(['default teams', 'every option'])(
  'the two examples play alike with %s',
  async (sample) => {
    const config = captureTheFlagSamples[sample]!;

    expect(await hashWith(captureTheFlag, config, FIVE_ROLES.python)).toBe(
      await hashWith(captureTheFlag, config, FIVE_ROLES.javascript),
    );
  },
);
