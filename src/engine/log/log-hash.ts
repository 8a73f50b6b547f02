import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Entity, Frame, Stat } from '../frame.js';
import type { LoggedEvent, Moment } from '../game.js';
import { hashedKeys, writeEventLine } from './event-line.js';
import { JsonLines } from './json-lines.js';

/** Each call into the hash has a fixed cost, so lines go in by the batch. */
const BATCH_BYTES = 65_536;

/** A SHA-256 that has taken nothing in yet. A host may bring a native one, which is faster. */
export interface Sha256 {
  update(bytes: Uint8Array): unknown;
  digest(): Uint8Array;
}

type Identity = Pick<Entity, 'id' | 'kind' | 'side'>;

/** Values, and where the batch spells them. They are copies, since a view may change its objects. */
type Spelling<Values> = Values & { start: number; end: number };

/** What was last written for a place in the frames. Most of it is the same next time, and is copied. */
interface Spellings {
  identity: Spelling<Identity> | null;
  /** Its activity and the first `statCount` of `stats`. */
  state: Spelling<{ activity: string; statCount: number }> | null;
  stats: Spelling<Stat>[];
}

/** Hashes a log as it goes by, in the canonical form of docs/replay-format.md. */
export class LogHasher {
  private readonly lines = new JsonLines();
  private previous: readonly Entity[] = [];
  private spellings: Spellings[] = [];

  constructor(private readonly hash: Sha256 = sha256.create()) {}

  add({ events, frame }: Moment): void {
    for (const event of events) writeEventLine(this.lines, event);
    this.writeFrame(frame);
    if (this.lines.byteLength >= BATCH_BYTES) this.flush();
  }

  finish(): string {
    this.flush();
    this.lines.release();
    return bytesToHex(this.hash.digest());
  }

  private flush(): void {
    this.hash.update(this.lines.take());
    this.spellings = [];
  }

  private writeFrame({ tick, homeScore, awayScore, entities }: Frame): void {
    const { lines, previous, spellings } = this;
    lines.openList().value(tick).value(homeScore).value(awayScore).openList();
    for (let place = 0; place < entities.length; place++) {
      const entity = entities[place]!;
      // An entity that has not changed is written as 0, which spares most of a turn-based match.
      if (isSameEntity(entity, previous[place])) lines.value(0);
      else
        this.writeEntity(entity, (spellings[place] ??= { identity: null, state: null, stats: [] }));
    }
    lines.closeList().closeList().endLine();
    this.previous = entities;
  }

  private writeEntity(entity: Entity, spelt: Spellings): void {
    const { lines } = this;
    const { identity, state } = spelt;
    if (identity && isSameIdentity(entity, identity)) lines.repeat(identity.start, identity.end);
    else spelt.identity = this.writeIdentity(entity);
    lines.value(entity.x).value(entity.y).value(entity.heading);
    const isSpelt =
      state !== null &&
      entity.activity === state.activity &&
      entity.stats.length === state.statCount &&
      areFirstOf(entity.stats, spelt.stats);
    if (isSpelt) lines.repeat(state.start, state.end);
    else spelt.state = this.writeState(entity, spelt.stats);
  }

  private writeIdentity({ id, kind, side }: Entity): Spellings['identity'] {
    const { lines } = this;
    const start = lines.byteLength;
    lines.openList().value(id).value(kind).value(side);
    return { id, kind, side, start, end: lines.byteLength };
  }

  private writeState({ activity, stats }: Entity, spelt: Spelling<Stat>[]): Spellings['state'] {
    const { lines } = this;
    const start = lines.byteLength;
    lines.value(activity).openList();
    stats.forEach((stat, place) => {
      const earlier = spelt[place];
      if (earlier && isSameStat(stat, earlier)) lines.repeat(earlier.start, earlier.end);
      else spelt[place] = this.writeStat(stat);
    });
    lines.closeList().closeList();
    return { activity, statCount: stats.length, start, end: lines.byteLength };
  }

  private writeStat({ name, value, max }: Stat): Spelling<Stat> {
    const { lines } = this;
    const start = lines.byteLength;
    lines.openList().value(name).value(value).value(max).closeList();
    return { name, value, max, start, end: lines.byteLength };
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
  return JSON.stringify(event, hashedKeys(Object.keys(event)));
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

function isSameEntity(one: Entity, other: Entity | undefined): boolean {
  return (
    one.x === other?.x &&
    one.y === other.y &&
    one.heading === other.heading &&
    isSameIdentity(one, other) &&
    one.activity === other.activity &&
    isSameStats(one.stats, other.stats)
  );
}

function isSameStats(one: readonly Stat[], other: readonly Stat[]): boolean {
  return one === other || (one.length === other.length && areFirstOf(one, other));
}

function areFirstOf(stats: readonly Stat[], all: readonly Stat[]): boolean {
  return stats.every((stat, place) => isSameStat(stat, all[place]!));
}

function isSameIdentity(one: Identity, other: Identity): boolean {
  return one.id === other.id && one.kind === other.kind && one.side === other.side;
}

function isSameStat(one: Stat, other: Stat): boolean {
  return one.value === other.value && one.max === other.max && one.name === other.name;
}
