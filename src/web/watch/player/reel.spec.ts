import { advanceIn, nextCut, ticksSkippedBefore } from './reel.js';

const CLIPS = [
  { fromTick: 10, toTick: 19 },
  { fromTick: 20, toTick: 24 },
  { fromTick: 50, toTick: 60 },
];

describe('advanceIn', () => {
  it.each([
    ['jumps to the first clip', 0, 0.5, 10],
    ["plays a clip's last tick whole", 24, 0.5, 24.5],
    ['cuts to the next clip', 24.5, 0.5, 50],
    ['leaves a gap that was sought', 30, 0.1, 50],
    ['passes over no clip, however fast', 12, 100, 20],
    ['runs on after the last clip', 61.5, 1, 62.5],
  ])('%s', (_name, position, stride, expected) => {
    expect(advanceIn(CLIPS, position, stride)).toBe(expected);
  });

  it('plays everything where there are no clips', () => {
    expect(advanceIn([], 3, 2)).toBe(5);
  });
});

it('knows where the next cut leads, and what each cut leaves out', () => {
  expect([0, 20, 55].map((position) => nextCut(CLIPS, position))).toEqual([10, 50, undefined]);
  expect([0, 1, 2].map((place) => ticksSkippedBefore(CLIPS, place))).toEqual([10, 0, 25]);
});
