// Sights and answers cross as two rows of numbers in the instance's memory, since JSON costs several
// times as much as a simple decision. Each language's guest/runtime file is the other end.
import type { Machine } from './machine.js';

export interface Wire {
  /** Where each row begins, as an index into the machine's `ints` or `floats`. */
  ints: number;
  floats: number;
  /** Of each row. */
  capacity: number;
}

/** A wire is replaced with a larger one when a sight needs it. */
export const FIRST_CAPACITY = 4096;

/** What comes before a value whose form is not known beforehand. */
export const TAG = {
  NULL: 0,
  FALSE: 1,
  TRUE: 2,
  /** One float follows. */
  NUMBER: 3,
  /** Two floats follow. */
  POINT: 4,
  /** Keys and values follow, up to `END`. */
  RECORD: 5,
  /** In a sight, values follow up to `END`. In an answer, where no list belongs, none do. */
  LIST: 6,
  END: 7,
  /** Its length and its characters follow. */
  TEXT: 8,
  /** Something that is not data. A text follows that says what. */
  UNFIT: 9,
  /** From here on, the texts that both ends know, in the order in which they were sent. */
  KNOWN_TEXT: 16,
};

/** The first ints of a sight say where its extras are, or are 0. */
export const HEADER = { NEW_TEXTS: 0, FIXED_INTS: 1, FIXED_FLOATS: 2, LENGTH: 3 };

/** In the place of an integer that does not fit an int, and so is the next float. */
export const IN_FLOATS = -1_000_000_000;

/** A wire's two rows. They hold until the machine's memory grows. */
export interface Rows {
  ints: Int32Array;
  floats: Float64Array;
}

export function rowsOf(machine: Machine, { ints, floats, capacity }: Wire): Rows {
  return {
    ints: machine.ints.subarray(ints, ints + capacity),
    floats: machine.floats.subarray(floats, floats + capacity),
  };
}
