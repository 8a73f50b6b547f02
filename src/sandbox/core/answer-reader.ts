import { joinPath, quote } from '../../engine/input/fault.js';
import { ProgramFailure } from '../../engine/programs/sandbox.js';
import { TAG, type Rows } from './wire.js';

/** Orders by player, an order, a point, and an object in the place of a coordinate. */
const MAX_DEPTH = 4;

/** Takes answers from the wire. A program can write anything there, so nothing is trusted. */
export class AnswerReader {
  private rows!: Rows;
  private intCount = 0;
  private floatCount = 0;
  /** The keys that lead to the value being read. */
  private readonly path: string[] = [];

  constructor(private readonly texts: readonly string[]) {}

  read(rows: Rows): unknown {
    this.rows = rows;
    this.intCount = 0;
    this.floatCount = 0;
    return this.readValue(this.readInt(), 0);
  }

  private readValue(tag: number, depth: number): unknown {
    switch (tag) {
      case TAG.NULL:
        return null;
      case TAG.FALSE:
      case TAG.TRUE:
        return tag === TAG.TRUE;
      case TAG.NUMBER:
        return this.readFloat();
      case TAG.POINT:
        return { x: this.readFloat(), y: this.readFloat() };
      case TAG.RECORD:
        return this.readRecord(depth);
      case TAG.LIST:
        return [];
      case TAG.UNFIT:
        throw this.unfit(this.readText(this.readInt()), depth);
      default:
        return this.readText(tag);
    }
  }

  private readRecord(depth: number): object {
    if (depth === MAX_DEPTH) throw tooLarge();
    const record: Record<string, unknown> = {};
    for (let tag = this.readInt(); tag !== TAG.END; tag = this.readInt()) {
      const key = (this.path[depth] = this.readText(tag));
      const value = this.readValue(this.readInt(), depth + 1);
      if (key !== '__proto__') record[key] = value;
      else Object.defineProperty(record, key, { value, enumerable: true, configurable: true });
    }
    return record;
  }

  private readText(tag: number): string {
    if (tag !== TAG.TEXT) return this.texts[tag - TAG.KNOWN_TEXT] ?? '';
    let text = '';
    for (let left = this.readInt(); left > 0; left--) text += String.fromCharCode(this.readInt());
    return text;
  }

  private readInt(): number {
    const value = this.rows.ints[this.intCount++];
    if (value === undefined) throw tooLarge();
    return value;
  }

  private readFloat(): number {
    return this.rows.floats[this.floatCount++] ?? NaN;
  }

  private unfit(what: string, depth: number): ProgramFailure {
    const path = joinPath(...this.path.slice(0, depth));
    const subject = depth === 0 ? 'The answer' : `In the answer, ${quote(path)}`;
    return new ProgramFailure('MALFORMED_ORDER', `${subject} is ${what}.`);
  }
}

function tooLarge(): ProgramFailure {
  return new ProgramFailure('MALFORMED_ORDER', 'The answer is far too large to be orders.');
}
