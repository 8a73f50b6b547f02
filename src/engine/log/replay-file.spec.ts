import fc from 'fast-check';
import { toyGame } from '../../../test/conformance/toy-game.js';
import { toyConfig, toyReplay } from '../../../test/conformance/toy-samples.js';
import { logHash } from './log-hash.js';
import type { Replay } from './match-log.js';
import { moments } from './playback.js';
import { readReplayFile, ReplayFileError, writeReplayFile } from './replay-file.js';
import { transcribe } from './transcript.js';
import { verifyReplay } from './verify.js';

const replay = toyReplay(toyConfig(1, 30));
const file = writeReplayFile(replay);

/** The file with one value replaced, at a path such as `chunks.0.lastTick`. */
function edited(path: string, value: unknown): string {
  const document = JSON.parse(file);
  const keys = path.split('.');
  keys.slice(0, -1).reduce((part, key) => part[key], document)[keys.at(-1)!] = value;
  return JSON.stringify(document);
}

function pathsIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) => [
    key,
    ...pathsIn(part).map((path) => `${key}.${path}`),
  ]);
}

/** A damaged file is refused, or else plays back; and it verifies only if its log is intact. */
function expectHandled(text: string): void {
  let read: Replay;
  try {
    read = readReplayFile(text);
  } catch (error) {
    expect(error).toBeInstanceOf(ReplayFileError);
    return;
  }
  expect(transcribe(toyGame, read.scene, read.chunks)).toContain(' vs ');
  const isIntact = logHash(moments(read.chunks)) === replay.result.logHash;
  expect(isIntact || !verifyReplay(read, toyGame).verified).toBe(true);
}

describe('a replay file', () => {
  it('describes itself and reads back', () => {
    expect(file).toMatch(/^\{"format":"scrimmage-replay","formatVersion":1,"game":"toy"/);
    expect(readReplayFile(file)).toEqual(replay);
  });

  it('survives a BOM, CRLF, indentation and reordered keys', () => {
    const reversed = (_: string, value: unknown): unknown =>
      value && typeof value === 'object' && !Array.isArray(value)
        ? Object.fromEntries(Object.entries(value).reverse())
        : value;
    const text = `\uFEFF${JSON.stringify(JSON.parse(file), reversed, 2).replaceAll('\n', '\r\n')}`;
    expect(verifyReplay(readReplayFile(text), toyGame).reason).toBe('VERIFIED');
  });

  it.each(['VETERAN', 'constructor'])(
    'opens with the unknown playbook %s, but cannot be verified',
    (name) => {
      const read = readReplayFile(edited('config.away.playbook', name));

      expect(JSON.parse(writeReplayFile(read)).formatVersion).toBe(3);
      expect(verifyReplay(read, toyGame)).toMatchObject({
        reason: 'RULES_VERSION_UNAVAILABLE',
        message: expect.stringContaining(`the playbook "${name}" is not at hand`),
      });
    },
  );

  const endless = { ...replay.chunks[0], lastTick: 1e12 - 1 };
  endless.frames = { ...endless.frames!, count: 1e12 };

  it.each(
    [
      ['', 'not JSON'],
      [file.slice(0, -40), 'not JSON'],
      ['null', 'not a replay'],
      ['['.repeat(100_000) + ']'.repeat(100_000), 'not a replay'],
      ['{"game":{"rpg":{}}}', 'not a replay'],
      [edited('formatVersion', 4), 'newer format version 4'],
      [edited('config.home.playbook', 5), 'at config.home.playbook'],
      [edited('formatVersion', '1'), 'at formatVersion'],
      [edited('seed', undefined), 'at seed'],
      [edited('result.logHash', 'abc'), 'at result.logHash'],
      [edited('chunks', []), 'at chunks'],
      [edited('chunks.1', replay.chunks[0]), 'at chunks[1].firstTick: expected 31'],
      [edited('chunks.0', endless), '1 to 512 frames'],
      [edited('chunks.0.lastTick', 40), 'Ticks 0 to 40 have 31 frames'],
      [edited('chunks.0.events.0.text', 5), 'at chunks[0].events[0].text'],
      [edited('chunks.0.events.0.tick', 99), 'Event 0, of tick 99, is out of place'],
      [edited('chunks.0.frames.tick', 0), 'tick 1 is marked as tick 0'],
      [edited('chunks.0.frames.entities.length', 1e12), 'cannot have 1000000000000 items'],
      [edited('chunks.0.frames.entities.slots.0.id', { scale: 1, deltas: 'A' }), 'slots[0].id'],
    ].map(([text, cause]) => ({ text: text!, cause: cause! })),
  )('is refused with "$cause"', ({ text, cause }) => {
    expect(() => readReplayFile(text)).toThrow(ReplayFileError);
    expect(() => readReplayFile(text)).toThrow(cause);
  });

  it('is handled with any value replaced', () => {
    const path = fc.constantFrom(...pathsIn(JSON.parse(file)));
    const odd = fc.constantFrom(undefined, -1, 0, 0.5, 1e15, 1e308, 'AAAA', [], {});
    fc.assert(
      fc.property(path, fc.oneof(odd, fc.jsonValue({ maxDepth: 2 })), (at, value) =>
        expectHandled(edited(at, value)),
      ),
      { seed: 1, numRuns: 1000 },
    );
  });

  it('is handled with any characters replaced', () => {
    const splice = fc.tuple(fc.nat(file.length), fc.nat(2), fc.stringMatching(/^[\w+/.-]{0,2}$/));
    fc.assert(
      fc.property(splice, ([at, cut, put]) =>
        expectHandled(file.slice(0, at) + put + file.slice(at + cut)),
      ),
      { seed: 1, numRuns: 1000 },
    );
  });
});
