import fc from 'fast-check';
import { recordMatch } from '../../src/engine/log/recorder.js';
import {
  readReplayFile,
  ReplayFileError,
  writeReplayFile,
} from '../../src/engine/log/replay-file.js';
import { verifyReplay } from '../../src/engine/log/verify.js';
import { damaged, mutated } from '../support/mutations.js';
import { findSubjects } from './subjects.js';

test.each(await findSubjects())(
  'a damaged replay of $game.id is refused, or judged',
  ({ game, samples }) => {
    const config = Object.values(samples)[0]!;
    const log = recordMatch(game, config, 'seed');
    // Its first chunk has every kind of part, and is quick to judge.
    const file = writeReplayFile({
      game: game.id,
      rulesVersion: game.rulesVersion,
      seed: 'seed',
      config,
      ...log,
      chunks: log.chunks.slice(0, 1),
    });
    const document = JSON.parse(file);
    const changes = fc.oneof(
      mutated(document),
      mutated(config).map((changed) => ({ ...document, config: changed })),
      mutated({ rules: config.rules }).map((changed) => ({
        ...document,
        config: { ...config, ...changed },
      })),
    );

    fc.assert(
      fc.property(
        fc.oneof(
          damaged(file),
          changes.map((changed) => JSON.stringify(changed)),
        ),
        (text) => {
          let replay;
          try {
            replay = readReplayFile(text);
          } catch (error) {
            expect(error).toBeInstanceOf(ReplayFileError);
            return;
          }
          const { verified, reason } = verifyReplay(replay, game);
          expect(verified).toBe(reason === 'VERIFIED');
        },
      ),
      { seed: 4, numRuns: 200, endOnFailure: true },
    );
  },
);
