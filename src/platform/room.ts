import { performance } from 'node:perf_hooks';
import { setImmediate as nextTurn } from 'node:timers/promises';

export const MIB = 2 ** 20;

/** For answers that are being built, whose objects take several times their size as JSON. */
export const BUILDING_BYTES = 16 * MIB;
/** For answers that their readers have not taken yet. */
const UNSENT_BYTES = 48 * MIB;
/** Small answers never wait for room, so a socket that is not read could pile them up. */
const MAX_UNSENT_BYTES = 2 * UNSENT_BYTES;
/** How long a reader may keep room that others wait for. Only time that the server idles counts. */
const PATIENCE_MILLISECONDS = 10_000;
/** A guest that has asked for nothing in this much idle time waits for a run or a thread. */
const REST_MILLISECONDS = 250;

export interface Guest {
  /** Ends its connection, which frees its answer. */
  hangUp(): void;
}

interface Holding {
  bytes: number;
  since: number;
}

/** The memory and the event loop that all requests share. Both maps are lines. */
export class Room {
  private readonly building = new Map<Guest, Holding>();
  private readonly unsent = new Map<Guest, Holding>();
  private buildingBytes = 0;
  private unsentBytes = 0;
  private lastTurn = Promise.resolve();

  /** Gives each caller a turn of the event loop to itself, so that a crowd makes no turn longer. */
  nextTurn(): Promise<void> {
    return (this.lastTurn = this.lastTurn.then(() => nextTurn()));
  }

  /** Notes how much a guest holds in all, to build its answer from. */
  hold(guest: Guest, bytes: number): void {
    this.buildingBytes += bytes - (this.building.get(guest)?.bytes ?? 0);
    this.building.set(guest, { bytes, since: idleMilliseconds() });
  }

  /** Whether a guest may take more. The first always may, or two could wait for each other. */
  admits(guest: Guest): boolean {
    this.evictDownTo(UNSENT_BYTES, idleMilliseconds() - PATIENCE_MILLISECONDS);
    if (this.unsentBytes > UNSENT_BYTES) return false;
    if (this.buildingBytes < BUILDING_BYTES) return true;
    this.passResting();
    const [first] = this.building.keys();
    return guest === first;
  }

  /** From now on the guest holds only its answer. */
  answer(guest: Guest, bytes: number): void {
    this.leave(guest);
    this.evictDownTo(MAX_UNSENT_BYTES, Infinity);
    // Hanging up on the end of a stream would free nothing.
    if (bytes === 0) return;
    this.unsent.set(guest, { bytes, since: idleMilliseconds() });
    this.unsentBytes += bytes;
  }

  leave(guest: Guest): void {
    this.buildingBytes -= this.building.get(guest)?.bytes ?? 0;
    this.unsentBytes -= this.unsent.get(guest)?.bytes ?? 0;
    this.building.delete(guest);
    this.unsent.delete(guest);
  }

  /** Sends resting guests to the back, unless they fill the room by themselves. */
  private passResting(): void {
    const restingBefore = idleMilliseconds() - REST_MILLISECONDS;
    const [first] = this.building.values();
    if (first!.since >= restingBefore) return;
    const resting = [...this.building].filter(([, { since }]) => since < restingBefore);
    if (resting.reduce((sum, [, { bytes }]) => sum + bytes, 0) >= BUILDING_BYTES) return;
    for (const [guest, holding] of resting) {
      this.building.delete(guest);
      this.building.set(guest, holding);
    }
  }

  private evictDownTo(bytes: number, answeredBefore: number): void {
    for (const [guest, { since }] of this.unsent) {
      if (this.unsentBytes <= bytes || since >= answeredBefore) return;
      this.leave(guest);
      guest.hangUp();
    }
  }
}

function idleMilliseconds(): number {
  return performance.nodeTiming.idleTime;
}
