import { setImmediate as settled } from 'node:timers/promises';
import { Replay } from './replay.js';

const LAST_TICK = 12_000;

/** One entity stands at x = tick, and each tick has one event. */
function longMatch() {
  const requests: number[] = [];
  const ticksIn = ({ fromTick, toTick }: { fromTick: number; toTick: number }) =>
    Array.from({ length: Math.min(toTick, LAST_TICK) - fromTick + 1 }, (_, i) => fromTick + i);
  const replay = new Replay({
    lastTick: LAST_TICK,
    tickSeconds: 0.5,
    entityCount: 50,
    frames: async (range): Promise<any> => {
      requests.push(range.fromTick);
      return ticksIn(range).map((tick) => ({
        tick,
        entities: [{ id: 'a', x: tick, y: 0, heading: 0 }],
      }));
    },
    events: async (range): Promise<any> => ticksIn(range).map((tick) => ({ tick })),
    teleports: (before) => (before.tick === 6000 ? ['a'] : []),
    onChange: () => undefined,
  });
  const visit = async (position: number) => {
    replay.prepare(position);
    await settled();
    return replay.momentAt(position)!;
  };
  return { replay, requests, visit };
}

test('fetches only round the playhead, and reads ahead', async () => {
  const { replay, requests, visit } = longMatch();
  expect(replay.momentAt(7050)).toBeUndefined();
  await visit(7050);

  expect(requests).toEqual([7000, 7100, 7200, 6900]);
  expect([7299, 7300].map((tick) => replay.has(tick))).toEqual([true, false]);
});

test.each([
  [0, 0],
  [99.5, 99.5],
  [100, 100],
  [6000.5, 6000],
  [11_999.5, 11_999.5],
  [12_003, 12_000],
])('at position %d, the entity is at %d', async (position, x) => {
  expect((await longMatch().visit(position)).frame.entities[0]!.x).toBe(x);
});

test("a moment has the last two seconds' events and the coming tick's, across chunks", async () => {
  const { happenings } = await longMatch().visit(1000.5);

  expect(happenings.map(({ event, age }) => [event.tick, age])).toEqual([
    [997, 1.75],
    [998, 1.25],
    [999, 0.75],
    [1000, 0.25],
    [1001, -0.25],
  ]);
});

test('a whole viewing fetches each frame once, and holds few at the end', async () => {
  const { replay, requests, visit } = longMatch();
  const ticks = Array.from({ length: LAST_TICK / 100 + 1 }, (_, index) => index * 100);
  for (const tick of ticks) await visit(tick);

  expect(requests).toEqual(ticks);
  expect(ticks.filter((tick) => replay.has(tick))).toHaveLength(8);
});
