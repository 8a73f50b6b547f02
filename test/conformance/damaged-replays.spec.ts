import fc from 'fast-check';
import { recordMatch } from '../../src/engine/log/recorder.js';
import {
  readReplayFile,
  ReplayFileError,
  writeReplayFile,
} from '../../src/engine/log/replay-file.js';
import { verifyReplay } from '../../src/engine/log/verify.js';
import { damaged, mutated, pathsIn, replaced } from '../support/mutations.js';
import { findSubjects } from './subjects.js';

describe.each(await findSubjects())('a replay of $game.id', ({ game, samples }) => {
  const config = Object.values(samples)[0]!;
  const log = recordMatch(game, config, 'seed');
  // Its first chunk has every kind of part, and is quick to judge.
  const replay = {
    game: game.id,
    rulesVersion: game.rulesVersion,
    seed: 'seed',
    config,
    ...log,
    chunks: log.chunks.slice(0, 1),
  };
  const file = writeReplayFile(replay);

  it('is refused or judged, however it is damaged', () => {
    const document = JSON.parse(file);
    const changed = fc.oneof(
      mutated(document),
      mutated(config).map((other) => ({ ...document, config: other })),
    );

    fc.assert(
      fc.property(
        fc.oneof(
          damaged(file),
          changed.map((other) => JSON.stringify(other)),
        ),
        (text) => {
          let read;
          try {
            read = readReplayFile(text);
          } catch (error) {
            expect(error).toBeInstanceOf(ReplayFileError);
            return;
          }
          expect(verifyReplay(read, game).message).not.toBe('');
        },
      ),
      { seed: 4, numRuns: 80, endOnFailure: true },
    );
  });

  it('is judged with any one rule far out of bounds', () => {
    for (const path of pathsIn(config).filter(([part]) => part === 'rules')) {
      for (const value of [-1, 0, 2 ** 53]) {
        expect(
          verifyReplay({ ...replay, config: replaced(config, path, value) }, game).message,
        ).not.toBe('');
      }
    }
  });
});
