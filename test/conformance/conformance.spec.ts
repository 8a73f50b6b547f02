import { isSameJson } from '../../src/engine/input/json.js';
import { findHighlights, MAX_HIGHLIGHTS } from '../../src/engine/log/highlights.js';
import { logHash } from '../../src/engine/log/log-hash.js';
import { moments } from '../../src/engine/log/playback.js';
import { recordMatch } from '../../src/engine/log/recorder.js';
import { readReplayFile, writeReplayFile } from '../../src/engine/log/replay-file.js';
import { transcribe } from '../../src/engine/log/transcript.js';
import { verifyReplay } from '../../src/engine/log/verify.js';
import { SeededRandom } from '../../src/engine/random.js';
import { playSilently, silentPlayer } from '../../src/engine/runner.js';
import { findGame, GAMES } from '../../src/games/registry.js';
import { findSubjects } from './subjects.js';
import { deepFreeze, liveFrames, recordWatched, renamed, throughJson } from './watch.js';

const SEED = 'conformance';
const SEEDS = Array.from({ length: 10 }, (_, index) => `${SEED}-${index}`);

it('finds each registered game by its own id', () => {
  for (const game of GAMES) expect(findGame(game.id)).toBe(game);
  expect(findGame('constructor')).toBeUndefined();
});

for (const { game, samples } of await findSubjects()) {
  describe(game.id, () => {
    it('has samples in its rules/samples.fixture.ts', () => {
      expect(Object.keys(samples)).not.toHaveLength(0);
    });

    // One sample may leave nothing to chance, but not all of them.
    it('plays differently under different seeds', () => {
      const isVaried = Object.values(samples).some((config) => {
        const hashes = SEEDS.map((seed) => recordMatch(game, config, seed).result.logHash);
        return new Set(hashes).size === SEEDS.length;
      });
      expect(isVaried).toBe(true);
    });

    for (const [name, config] of Object.entries(samples)) {
      describe(name, () => {
        let log: ReturnType<typeof recordMatch>;
        beforeAll(() => void (log = recordMatch(game, config, SEED)));

        it('gives the same log for the same seed, whatever was played between', () => {
          const first = JSON.stringify(log);
          playSilently(game, config, new SeededRandom('between'));
          expect(JSON.stringify(recordMatch(game, config, SEED))).toBe(first);
        });

        it('ends logged and silent runs in the same state and generator state', () => {
          for (const seed of SEEDS.slice(0, 3)) {
            const logged = recordWatched(game, config, seed);
            const random = new SeededRandom(seed);
            const { state, outcome, ticks } = playSilently(game, config, random);
            expect(logged.state).toEqual(state);
            expect(logged.random.snapshot()).toEqual(random.snapshot());
            expect(logged.log.result).toMatchObject({
              ...outcome,
              ticks,
              homeScore: game.score(state, 'HOME'),
              awayScore: game.score(state, 'AWAY'),
            });
          }
        });

        it('plays a series of trials as it plays each alone', () => {
          const play = silentPlayer(game, config);
          for (const seed of SEEDS.slice(0, 3)) {
            const afresh = playSilently(game, config, new SeededRandom(seed));
            expect(play(new SeededRandom(seed))).toEqual(afresh);
          }
        });

        it('ends within its tick limit', () => {
          for (const seed of SEEDS) {
            const { ticks } = playSilently(game, config, new SeededRandom(seed));
            expect(ticks).toBeLessThanOrEqual(game.tickLimit(config));
          }
        });

        it('stores the live view of every tick', () => {
          const { chunks, result } = throughJson(log);
          const stored = moments(chunks)[Symbol.iterator]();
          for (const live of liveFrames(game, config, SEED)) {
            const frame = stored.next().value?.frame;
            // `expect` is too slow for every frame of a long match: it only shows the difference.
            if (!isSameJson(frame, live)) expect(frame).toStrictEqual(live);
          }
          expect(stored.next().done).toBe(true);
          expect(logHash(moments(chunks))).toBe(result.logHash);
        });

        it('has a config that survives JSON and that play leaves alone', () => {
          const frozen = deepFreeze(throughJson(config));
          expect(frozen).toEqual(config);
          expect(recordMatch(game, frozen, SEED).result).toEqual(log.result);
        });

        it('keeps names out of the hash', () => {
          const other = recordMatch(game, renamed(config), SEED);
          expect(other.scene).not.toEqual(log.scene);
          expect(other.result.logHash).toBe(log.result.logHash);
        });

        it('numbers its events, tells each in words, and closes with the outcome', () => {
          const { scene, chunks, result } = log;
          const events = chunks.flatMap((chunk) => chunk.events);
          const garbled = /undefined|NaN|\[object|\n|^\s*$/;
          expect(events.filter((event, index) => event.sequence !== index)).toEqual([]);
          expect(
            events.filter(({ text }) => typeof text !== 'string' || garbled.test(text)),
          ).toEqual([]);
          const { winner, reason, ticks } = result;
          expect(events.at(-1)).toMatchObject({ type: 'MATCH_ENDED', winner, reason, tick: ticks });
          expect(transcribe(game, scene, chunks)).toContain(events.at(-1)!.text);
        });

        it('has a few highlights in order, each round its event, up to the end', () => {
          const clips = findHighlights(game, log);
          let free = 0;
          for (const { fromTick, event, toTick } of clips) {
            const ticks = [free, fromTick, event.tick, toTick];
            expect(ticks).toEqual(ticks.toSorted((one, other) => one - other));
            free = toTick + 1;
          }
          const { ticks, homeScore, awayScore } = log.result;
          expect(clips.length).toBeLessThanOrEqual(MAX_HIGHLIGHTS);
          expect(clips.at(-1)).toMatchObject({ toTick: ticks, homeScore, awayScore });
          expect(clips.at(-1)!.text).toContain(log.chunks.at(-1)!.events.at(-1)!.text);
        });

        it('verifies after a round trip through a replay file', () => {
          const spec = { game: game.id, rulesVersion: game.rulesVersion, seed: SEED, config };
          const file = writeReplayFile({ ...spec, ...log });
          expect(verifyReplay(readReplayFile(file), game)).toMatchObject({ reason: 'VERIFIED' });
        });
      });
    }
  });
}
