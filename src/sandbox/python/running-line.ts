// Finds the line at which a trap has left a program, from MicroPython's own structures (py/bc.h).
import type { Machine } from '../core/machine.js';

/** A count, and then each running function's state. scripts/interpreters/micropython.js keeps it. */
const FRAME_COUNT_ADDRESS = 1024;
const MAX_FRAMES = 16_000;
const MORE = 0x80;

/** Of the innermost function whose globals are at this address, which tells the user's from ours. */
export function runningLine(machine: Machine, globals: number): number | undefined {
  const word = (address: number): number => machine.ints[address >>> 2] ?? 0;
  for (let depth = Math.min(word(FRAME_COUNT_ADDRESS), MAX_FRAMES); depth > 0; depth--) {
    const state = word(FRAME_COUNT_ADDRESS + 4 * depth);
    const [owner, instruction] = [word(state), word(state + 4)];
    const [module, bytecode] = [word(owner + 4), word(owner + 12)];
    if (word(module + 4) === globals) return lineOf(machine.bytes, bytecode, instruction);
  }
  return undefined;
}

function lineOf(bytes: Uint8Array, bytecode: number, instruction: number): number {
  let at = bytecode;
  /** The bytes of a number, each of which says in its top bit whether another follows. */
  const take = (): number[] => {
    const start = at;
    while ((bytes[at++] ?? 0) & MORE && at - start < 8);
    return [...bytes.subarray(start, at)];
  };

  const [first = 0, ...others] = take();
  let [positional, keywordOnly] = [first & 3, 0];
  others.forEach((byte, index) => {
    positional |= (byte & 4) << index;
    keywordOnly |= ((byte >> 3) & 1) << index;
  });
  let [infoLength, cellCount] = [0, 0];
  take().forEach((byte, index) => {
    infoLength |= ((byte & 0x7e) >> 1) << (6 * index);
    cellCount |= (byte & 1) << index;
  });
  const infoEnd = Math.min(at + infoLength, bytes.length);
  for (let names = 1 + positional + keywordOnly; names > 0; names--) take();

  // Each entry moves on by some bytes of code and some lines.
  let [offset, line] = [instruction - infoEnd - cellCount, 1];
  while (at < infoEnd) {
    const entry = bytes[at++]!;
    offset -= entry & MORE ? entry & 0x0f : entry & 0x1f;
    if (offset < 0) break;
    line += entry & MORE ? ((entry << 4) & 0x700) | bytes[at++]! : entry >> 5;
  }
  return line;
}
