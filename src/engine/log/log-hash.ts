import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Entity, Frame, Stat } from '../frame.js';
import type { LoggedEvent, Moment } from '../game.js';

/** Each call into the hash has a fixed cost, so lines go in by the batch. */
const BATCH_CHARACTERS = 16_384;

/** A SHA-256 that has taken nothing in yet. A host may bring a native one, which is faster. */
export interface Sha256 {
  update(bytes: Uint8Array): unknown;
  digest(): Uint8Array;
}

/** Hashes a log as it goes by, in the canonical form of docs/replay-format.md. */
export class LogHasher {
  private previous: readonly Entity[] = [];
  private batch = '';

  constructor(private readonly hash: Sha256 = sha256.create()) {}

  add({ events, frame }: Moment): void {
    for (const event of events) this.batch += `${canonicalEvent(event)}\n`;
    this.batch += `${canonicalFrame(frame, this.previous)}\n`;
    this.previous = frame.entities;
    if (this.batch.length >= BATCH_CHARACTERS) this.flush();
  }

  finish(): string {
    this.flush();
    return bytesToHex(this.hash.digest());
  }

  private flush(): void {
    this.hash.update(utf8ToBytes(this.batch));
    this.batch = '';
  }
}

/** The lower-case hex SHA-256 of a log's events and frames. It covers no text. */
export function logHash(moments: Iterable<Moment>): string {
  const hasher = new LogHasher();
  for (const moment of moments) hasher.add(moment);
  return hasher.finish();
}

/** An event as JSON, with its keys sorted and without its text. */
export function canonicalEvent(event: LoggedEvent): string {
  const keys = Object.keys(event).filter((key) => key !== 'text');
  return JSON.stringify(event, keys.sort());
}

export function isSameFrame(one: Frame, other: Frame): boolean {
  return (
    one.tick === other.tick &&
    one.homeScore === other.homeScore &&
    one.awayScore === other.awayScore &&
    one.entities.length === other.entities.length &&
    one.entities.every((entity, place) => isSameEntity(entity, other.entities[place]))
  );
}

/** An entity that has not changed is written as 0, which spares most of a turn-based match. */
function canonicalFrame(frame: Frame, previous: readonly Entity[]): string {
  const entities = frame.entities.map((entity, place) =>
    isSameEntity(entity, previous[place]) ? 0 : canonicalEntity(entity),
  );
  return JSON.stringify([frame.tick, frame.homeScore, frame.awayScore, entities]);
}

function canonicalEntity({ id, kind, side, x, y, heading, activity, stats }: Entity): unknown[] {
  const statRows = stats.map(({ name, value, max }) => [name, value, max]);
  return [id, kind, side, x, y, heading, activity, statRows];
}

function isSameEntity(one: Entity, other: Entity | undefined): boolean {
  return (
    one.id === other?.id &&
    one.x === other.x &&
    one.y === other.y &&
    one.heading === other.heading &&
    one.activity === other.activity &&
    one.kind === other.kind &&
    one.side === other.side &&
    one.stats.length === other.stats.length &&
    one.stats.every((stat, place) => isSameStat(stat, other.stats[place]!))
  );
}

function isSameStat(one: Stat, other: Stat): boolean {
  return one.value === other.value && one.max === other.max && one.name === other.name;
}
