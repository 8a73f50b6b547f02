import type { Part, SightPlan } from './sight-plan.js';
import { HEADER, IN_FLOATS, TAG, type Rows } from './wire.js';

type Values = Record<string, unknown>;

/** Puts the sights of one match on the wire. */
export class SightWriter {
  /** Every text that the program's runtime has been sent. */
  readonly texts: string[];
  private readonly indexes: Map<string, number>;
  private sentTexts: number;
  private hasSentFixed = false;
  private ints!: Int32Array;
  private floats!: Float64Array;
  private intCount = 0;
  private floatCount = 0;

  constructor(private readonly plan: SightPlan) {
    this.texts = [...plan.texts];
    this.indexes = new Map(this.texts.map((text, index) => [text, index]));
    this.sentTexts = this.texts.length;
  }

  /** Gives the capacity that the sight needs. If the wire has less, nothing counts as sent. */
  write(sight: object, rows: Rows): number {
    const { ints } = rows;
    this.ints = ints;
    this.floats = rows.floats;
    this.intCount = HEADER.LENGTH;
    this.floatCount = 0;
    this.writePart(this.plan.sight, sight);

    ints[HEADER.FIXED_INTS] = this.hasSentFixed ? 0 : this.intCount;
    ints[HEADER.FIXED_FLOATS] = this.floatCount;
    if (!this.hasSentFixed) this.writeJson(this.plan.fixed.map((name) => (sight as Values)[name]));

    const hasNewTexts = this.sentTexts < this.texts.length;
    ints[HEADER.NEW_TEXTS] = hasNewTexts ? this.intCount : 0;
    if (hasNewTexts) this.writeNewTexts();

    const needed = Math.max(this.intCount, this.floatCount);
    if (needed <= ints.length) {
      this.hasSentFixed = true;
      this.sentTexts = this.texts.length;
    }
    return needed;
  }

  private writePart(part: Part, value: unknown): void {
    switch (part.kind) {
      case 'number':
        this.writeFloat(value as number);
        return;
      case 'text':
        this.writeInt(this.indexOf(value as string));
        return;
      case 'boolean':
        this.writeInt(value ? 1 : 0);
        return;
      case 'integer':
        this.writeInteger(value as number);
        return;
      case 'record':
        for (const field of part.fields) this.writePart(field[1], (value as Values)[field[0]]);
        return;
      case 'list':
        this.writeInt((value as unknown[]).length);
        for (const item of value as unknown[]) this.writePart(part.item, item);
        return;
      case 'optional':
        this.writeInt(value == null ? 0 : 1);
        if (value != null) this.writePart(part.item, value);
        return;
      case 'fixed':
        return;
    }
  }

  private writeInteger(value: number): void {
    const fits = (value | 0) === value && value > IN_FLOATS;
    this.writeInt(fits ? value : IN_FLOATS);
    if (!fits) this.writeFloat(value);
  }

  private writeJson(value: unknown): void {
    if (value == null) {
      this.writeInt(TAG.NULL);
    } else if (typeof value === 'string') {
      this.writeInt(TAG.KNOWN_TEXT + this.indexOf(value));
    } else if (typeof value === 'boolean') {
      this.writeInt(value ? TAG.TRUE : TAG.FALSE);
    } else if (typeof value === 'number') {
      this.writeInt(TAG.NUMBER);
      // JSON has no −0, so a stored config has none either.
      this.writeFloat(value + 0);
    } else {
      this.writeInt(Array.isArray(value) ? TAG.LIST : TAG.RECORD);
      for (const item of Array.isArray(value) ? value : keysAndValues(value as Values)) {
        this.writeJson(item);
      }
      this.writeInt(TAG.END);
    }
  }

  private writeNewTexts(): void {
    this.writeInt(this.texts.length - this.sentTexts);
    for (const text of this.texts.slice(this.sentTexts)) {
      const characters = [...text.toWellFormed()];
      this.writeInt(characters.length);
      for (const character of characters) this.writeInt(character.codePointAt(0)!);
    }
  }

  private indexOf(text: string): number {
    let index = this.indexes.get(text);
    if (index === undefined) this.indexes.set(text, (index = this.texts.push(text) - 1));
    return index;
  }

  /** A typed array ignores a write past its end, so the count goes on to what is needed. */
  private writeInt(value: number): void {
    this.ints[this.intCount++] = value;
  }

  private writeFloat(value: number): void {
    this.floats[this.floatCount++] = value;
  }
}

/** In one order, since a database may give keys back in another, which would change the fuel. */
function keysAndValues(record: Values): unknown[] {
  const keys = Object.keys(record).filter((key) => record[key] !== undefined);
  return keys.sort().flatMap((key) => [key, record[key]]);
}
