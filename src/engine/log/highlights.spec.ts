import { toyGame } from '../../../test/conformance/toy-game.js';
import { toyConfig, toyReplay } from '../../../test/conformance/toy-samples.js';
import type { Game } from '../game.js';
import type { Highlighting } from '../highlighting.js';
import { Chunker } from './chunker.js';
import { findHighlights, MAX_HIGHLIGHTS, type ReadableLog } from './highlights.js';
import { transcribeHighlights } from './transcript.js';

const scene = { ...toyReplay(toyConfig(1, 1, 0)).scene, tickSeconds: 1 };

/** An event's tick and weight, and the score that it leaves if that changes. */
type Entry = [tick: number, weight: number, score?: [number, number]];

function logOf(ticks: number, entries: Entry[]): ReadableLog {
  const chunker = new Chunker();
  let [homeScore, awayScore, sequence] = [0, 0, 0];
  for (let tick = 0; tick <= ticks; tick++) {
    const events: any[] = [];
    for (const [, weight, score] of entries.filter(([at]) => at === tick)) {
      events.push({ sequence: sequence++, tick, type: 'DEED', weight, text: `W${weight}.` });
      if (score) [homeScore, awayScore] = score;
    }
    if (tick === ticks) events.push({ sequence, tick, type: 'MATCH_ENDED', text: 'Over.' });
    chunker.add({ events, frame: { tick, homeScore, awayScore, entities: [] } });
  }
  // It may be read only once.
  return { scene, result: { ticks }, chunks: chunker.finish().values() };
}

const weighing = (weigh: Highlighting<any>['weigh']): Game => ({
  ...toyGame,
  highlights: { secondsBefore: 4, secondsAfter: 2, weigh },
});
const game = weighing(({ weight }) => weight);
const every = (step: number, count: number, weight: number): Entry[] =>
  Array.from({ length: count }, (_, place) => [(place + 1) * step, weight]);
const keyTicks = (log: ReadableLog, of: Game | undefined) =>
  findHighlights(of, log).map(({ event }) => event.tick);

describe('findHighlights', () => {
  it('spreads equal events over the whole match', () => {
    const ticks = keyTicks(logOf(1200, every(5, 239, 1)), game);
    const gaps = ticks.map((tick, place) => tick - (ticks[place - 1] ?? 0));

    expect(ticks).toHaveLength(MAX_HIGHLIGHTS);
    expect(Math.max(...gaps)).toBeLessThanOrEqual(200);
  });

  it('keeps heavy events, even side by side, among many light ones', () => {
    const log = logOf(1200, [...every(5, 239, 1), [601, 8], [603, 8]]);

    expect(keyTicks(log, game)).toEqual(expect.arrayContaining([601, 603]));
  });

  it('shows fewer clips of a short match, and nothing that has no weight', () => {
    expect(keyTicks(logOf(70, every(1, 69, 1)), game)).toHaveLength(5);
    expect(keyTicks(logOf(70, every(1, 69, 0)), game)).toEqual([70]);
    expect(keyTicks(logOf(0, []), game)).toEqual([0]);
  });

  it('cuts only where that saves something, and shares what lies between close events', () => {
    const clips = findHighlights(
      game,
      logOf(200, [
        [2, 1],
        [50, 1],
        [53, 1],
        [62, 1],
        [72, 1],
      ]),
    );

    expect(clips.map(({ fromTick, toTick }) => `${fromTick}-${toTick}`).join(' ')).toBe(
      '0-4 46-51 52-57 58-64 68-74 196-200',
    );
  });

  it("tells a tick's heaviest events in their order, with the end and the score", () => {
    const log = logOf(65, [
      [65, 2],
      [65, 1],
      [65, 5, [7, 3]],
      [65, 3],
    ]);
    const clips = findHighlights(game, log);

    expect(clips).toMatchObject([{ event: { weight: 5 }, homeScore: 7, awayScore: 3 }]);
    expect(transcribeHighlights(game, scene, clips)).toBe(
      'Reds vs Blues\n\n01:05  W2. W5. W3. Over. (7–3)\n',
    );
  });

  it('tells the game of each change of the lead, also in the first tick of a chunk', () => {
    const swings: unknown[] = [];
    const log = logOf(1024, [
      [1, 1, [1, 0]],
      [2, 1, [2, 0]],
      [512, 1, [2, 2]],
      [768, 1, [2, 3]],
    ]);
    findHighlights(
      weighing((_event, { swing, progress }) => swings.push([swing, progress])),
      log,
    );

    expect(swings).toEqual([
      ['AHEAD', 1 / 1024],
      [null, 2 / 1024],
      ['LEVEL', 0.5],
      ['AHEAD', 0.75],
    ]);
  });

  it('prefers what moves the score, for a game that says nothing or is not at hand', () => {
    const entries: Entry[] = [...every(5, 239, 1), [301, 1, [1, 0]], [777, 1, [2, 0]]];

    for (const silent of [toyGame, undefined]) {
      expect(keyTicks(logOf(1200, entries), silent)).toEqual(expect.arrayContaining([301, 777]));
    }
  });
});
