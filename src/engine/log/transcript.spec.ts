import { toyGame } from '../../../test/conformance/toy-game.js';
import { toyConfig, toyReplay } from '../../../test/conformance/toy-samples.js';
import type { Game } from '../game.js';
import type { LogChunk } from './match-log.js';
import { moments } from './playback.js';
import { transcribe } from './transcript.js';

const { scene, chunks } = toyReplay(toyConfig(1, 601, 0));

describe('transcribe', () => {
  it.each([
    [0.25, '02:30.25'],
    [0.1, '01:00.1'],
    [1, '10:01'],
  ])('times events of %d s ticks, with no game at hand', (tickSeconds, clock) => {
    expect(transcribe(undefined, { ...scene, tickSeconds }, chunks)).toBe(
      `Reds vs Blues\n\n${clock}  It is a draw.\n`,
    );
  });

  it('lets a game write its own', () => {
    const game: Game = {
      ...toyGame,
      transcribe: ({ home }, log) => [home.name, `${[...log].length} moments`],
    };
    expect(transcribe(game, scene, chunks)).toBe('Reds\n602 moments\n');
  });
});

describe('moments', () => {
  it('starts at any chunk, and asks for no other until it has to', () => {
    function* secondChunkOnly(): Iterable<LogChunk> {
      yield chunks[1]!;
      throw new Error('Read too far.');
    }
    const [first] = moments(secondChunkOnly());
    expect(first!.frame.tick).toBe(512);
  });
});
