import { brotliCompressSync, constants } from 'node:zlib';
import fc from 'fast-check';
import { toyConfig, toyReplay } from '../../../test/conformance/toy-samples.js';
import type { Frame } from '../frame.js';
import { FULL_CHUNK_ITEMS, MAX_CHUNK_TICKS } from './chunker.js';
import { FramePacker, frameReader, type PackedFrames } from './frame-codec.js';
import { anyFrames } from './frames.fixture.js';
import { plainPacking } from './plain-log.fixture.js';

function packFrames([first, ...rest]: Frame[]): PackedFrames {
  const packer = new FramePacker(first!);
  rest.forEach((frame) => packer.add(frame));
  return packer.pack();
}

function storedBytes(values: unknown[]): number {
  const options = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };
  const sizes = values.map((value) => brotliCompressSync(JSON.stringify(value), options).length);
  return sizes.reduce((sum, size) => sum + size);
}

describe('packed frames', () => {
  it('give back any frames, through JSON', () => {
    fc.assert(
      fc.property(anyFrames, (frames) => {
        const packed = JSON.parse(JSON.stringify(packFrames(frames)));
        expect(Array.from({ length: packed.count }, frameReader(packed))).toEqual(frames);
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  it('have the very text that packing whole columns gives', () => {
    fc.assert(
      fc.property(anyFrames, (frames) => {
        expect(JSON.stringify(packFrames(frames))).toBe(JSON.stringify(plainPacking(frames)));
      }),
      { seed: 2, numRuns: 300 },
    );
  });

  it('hold 12,000 ticks of ten swerving runners in 280 KB, and their events in 60 KB', () => {
    const { chunks } = toyReplay(toyConfig(5, 12_000, 2));
    expect(chunks.at(-1)!.events.at(-1)!.sequence).toBeGreaterThan(2500);
    expect(storedBytes(chunks.map((chunk) => chunk.frames))).toBeLessThan(280_000);
    expect(storedBytes(chunks.map((chunk) => chunk.events))).toBeLessThan(60_000);
  });
});

describe('chunks', () => {
  it('are bounded in ticks', () => {
    const { chunks } = toyReplay(toyConfig(1, 2 * MAX_CHUNK_TICKS));
    const spans = chunks.map(({ firstTick, lastTick }) => `${firstTick}-${lastTick}`);
    expect(spans).toEqual(['0-511', '512-1023', '1024-1024']);
  });

  it('are shorter where there are many entities', () => {
    const { chunks } = toyReplay(toyConfig(100, 250, 0));
    const full = FULL_CHUNK_ITEMS / 200;
    expect(chunks.map((chunk) => chunk.frames.count)).toEqual([full, full, 251 - 2 * full]);
  });
});
