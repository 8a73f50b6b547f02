import { v7, validate } from 'uuid';

/** Ids sort by the time at which they were made, so lists page by id. */
export function newId(): string {
  return v7();
}

/** Anything else names nothing, and must not reach a query: PostgreSQL refuses a NUL. */
export function isId(text: string): boolean {
  return validate(text);
}

/** Sorts after every id that was made before the time, and before all others. */
export function firstIdAt(milliseconds: number): string {
  return v7({ msecs: milliseconds, seq: 0, random: new Uint8Array(16) });
}
