import fc from 'fast-check';
import { toyGame } from '../../../test/conformance/toy-game.js';
import { toyConfig, toyReplay } from '../../../test/conformance/toy-samples.js';
import type { Game, Moment } from '../game.js';
import { Chunker } from './chunker.js';
import { logHash } from './log-hash.js';
import type { Replay } from './match-log.js';
import { moments } from './playback.js';
import { type Verification, verifyReplay } from './verify.js';

const TICKS = 600;
const original = toyReplay(toyConfig(2, TICKS));
const events = original.chunks.flatMap((chunk) => chunk.events);
const newerGame = { ...toyGame, rulesVersion: 2 };

function verifyEdited(edit: (replay: Replay) => unknown, game: Game = toyGame): Verification {
  const replay: Replay = JSON.parse(JSON.stringify(original));
  edit(replay);
  return verifyReplay(replay, game);
}

/** Edits the log as a forger would, who also puts the hash right. */
function verifyForged(edit: (log: Moment[]) => unknown): Verification {
  return verifyEdited((replay) => {
    const log = [...moments(replay.chunks)];
    edit(log);
    const chunker = new Chunker();
    log.forEach((moment) => chunker.add(moment));
    replay.chunks = chunker.finish();
    replay.result.logHash = logHash(log);
  });
}

describe('verifyReplay', () => {
  it('verifies a true log, whatever its wording and names', () => {
    const verification = verifyEdited(({ chunks, scene }) => {
      chunks[0]!.events[0]!.text = scene.home.name = scene.entities[0]!.name = 'Other';
    });
    const { logHash } = original.result;
    expect(verification).toMatchObject({ verified: true, logHash, firstDifference: null });
  });

  it('names the event that was changed', () => {
    fc.assert(
      fc.property(fc.constantFrom(...events), (event) => {
        const { tick, sequence } = event;
        const verification = verifyForged((log) => {
          log[tick]!.events.find((other) => other.sequence === sequence)!.type = 'FORGED';
        });
        const stored = { ...event, type: 'FORGED' };
        expect(verification).toMatchObject({ verified: false, reason: 'EVENT_DIFFERS' });
        expect(verification.firstDifference).toEqual({ tick, sequence, stored, simulated: event });
      }),
      { seed: 1, numRuns: 10 },
    );
  });

  it('names a missing event and an added one', () => {
    const last = events.at(-1)!;
    const added = { ...last, sequence: last.sequence + 1 };
    expect(verifyForged((log) => log[TICKS]!.events.pop())).toMatchObject({
      firstDifference: { sequence: last.sequence, stored: null, simulated: last },
    });
    expect(verifyForged((log) => log[TICKS]!.events.push(added))).toMatchObject({
      firstDifference: { sequence: added.sequence, stored: added, simulated: null },
    });
  });

  it('names the frame that was changed', () => {
    expect(verifyForged((log) => (log[555]!.frame.entities[1]!.x = -9))).toMatchObject({
      reason: 'FRAME_DIFFERS',
      firstDifference: { tick: 555, sequence: null },
    });
  });

  it('finds a log that stops early or goes on too long', () => {
    const cut = verifyForged((log) => log.splice(100));
    expect(cut.firstDifference).toMatchObject({ tick: 100, stored: null });
    const long = verifyForged((log) =>
      log.push({ events: [], frame: { ...log[0]!.frame, tick: 601 } }),
    );
    expect(long.firstDifference).toMatchObject({ tick: 601, simulated: null });
  });

  it.each<[string, string, (replay: Replay) => unknown]>([
    ['another seed', 'FRAME_DIFFERS', (replay) => (replay.seed = 'other')],
    ['no chunks', 'FRAME_DIFFERS', (replay) => (replay.chunks = [])],
    [
      'an endless config',
      'EVENT_DIFFERS',
      ({ config }) => (config.rules = { ticks: 1e15, coins: 3 }),
    ],
    ['another score', 'RESULT_DIFFERS', ({ result }) => result.homeScore++],
    ['other statistics', 'RESULT_DIFFERS', ({ result }) => (result.statistics = { toy: {} })],
    ['another field', 'SCENE_DIFFERS', ({ scene }) => scene.width++],
    ['another radius', 'SCENE_DIFFERS', ({ scene }) => scene.entities[0]!.radius++],
    ['another hash', 'LOG_DAMAGED', ({ result }) => (result.logHash = '0'.repeat(64))],
    ['a broken chunk', 'LOG_DAMAGED', ({ chunks }) => (chunks[1]!.frames.entities.slots = [])],
    ['an unplayable config', 'SIMULATION_FAILED', ({ config }) => (config.rules = null)],
  ])('answers %s with %s', (_, reason, edit) => {
    expect(verifyEdited(edit)).toMatchObject({ verified: false, reason });
  });

  it('says so when the game or its rules version is not at hand', () => {
    const reason = 'RULES_VERSION_UNAVAILABLE';
    expect(verifyReplay(original, newerGame)).toMatchObject({ verified: false, reason });
    expect(verifyReplay(original, newerGame).message).toMatch(/version 1 .* version 2/);
    expect(verifyReplay(original, undefined)).toMatchObject({ verified: false, reason });
    expect(verifyReplay(original, undefined).message).toContain('"toy"');
  });

  it('still checks the hash without the rules', () => {
    const verification = verifyEdited(({ chunks }) => chunks[0]!.events.pop(), newerGame);
    expect(verification.reason).toBe('LOG_DAMAGED');
  });
});
