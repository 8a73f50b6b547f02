const code = (character: string): number => character.charCodeAt(0);
const OPEN_LIST = code('[');
const CLOSE_LIST = code(']');
const OPEN_OBJECT = code('{');
const CLOSE_OBJECT = code('}');
const COMMA = code(',');
const QUOTE = code('"');
const BACKSLASH = code('\\');
const NEWLINE = code('\n');
const MINUS = code('-');
const POINT = code('.');
const ZERO = code('0');
const FIRST_PRINTABLE = code(' ');
const LAST_PRINTABLE = code('~');

const FIRST_CAPACITY = 4096;
/** A sign, ten digits, a point and a comma. */
const MAX_SHORT_NUMBER_BYTES = 13;
const MAX_BYTES_PER_UNIT = 3;
const WORD_BYTES = 4;

const encoder = new TextEncoder();
/** A buffer costs as much to make as a short match to write, so one is handed on. */
let spare: Uint8Array | null = null;

/**
 * Writes lines of JSON in UTF-8, byte for byte as `JSON.stringify` would, but builds no text on the
 * way. Each value is followed by a comma, which whatever ends its list or line takes back.
 */
export class JsonLines {
  private bytes = spare ?? new Uint8Array(FIRST_CAPACITY);
  private words = new DataView(this.bytes.buffer);
  private end = 0;

  constructor() {
    spare = null;
  }

  /** Leaves the buffer to the next writer. This one must write no more. */
  release(): void {
    spare = this.bytes;
  }

  get byteLength(): number {
    return this.end;
  }

  /** The lines since the last call. They are valid until the next write. */
  take(): Uint8Array {
    const lines = this.bytes.subarray(0, this.end);
    this.end = 0;
    return lines;
  }

  /** Writes again, up to the end of a value, what lies between two `byteLength`s since `take`. */
  repeat(start: number, end: number): void {
    this.reserve(end - start + WORD_BYTES);
    const { words } = this;
    const shift = this.end - start;
    // For so few bytes, `copyWithin` is slower. What overshoots the end is overwritten later.
    for (let at = start; at < end; at += WORD_BYTES) {
      words.setInt32(at + shift, words.getInt32(at, true), true);
    }
    this.endValue(end - 1 + shift);
  }

  openList(): this {
    return this.open(OPEN_LIST);
  }

  closeList(): this {
    return this.close(CLOSE_LIST);
  }

  openObject(): this {
    return this.open(OPEN_OBJECT);
  }

  closeObject(): this {
    return this.close(CLOSE_OBJECT);
  }

  endLine(): void {
    this.bytes[this.end - 1] = NEWLINE;
  }

  /** Takes what `encodeKey` gave. */
  key(encoded: Uint8Array): this {
    const bytes = this.reserve(encoded.length);
    const { end } = this;
    for (let index = 0; index < encoded.length; index++) bytes[end + index] = encoded[index]!;
    this.end = end + encoded.length;
    return this;
  }

  /** Goes by what the value is, since a game's view may not hold what its type says. */
  value(value: unknown): this {
    if (typeof value === 'number') return this.number(value);
    if (typeof value === 'string') return this.string(value);
    if (typeof value === 'boolean') return this.literal(value ? 'true' : 'false');
    return value === null || value === undefined ? this.literal('null') : this.unusual(value);
  }

  private string(text: string): this {
    const bytes = this.reserve(text.length + 3);
    let end = this.end;
    bytes[end++] = QUOTE;
    for (let index = 0; index < text.length; index++) {
      const unit = text.charCodeAt(index);
      if (unit < FIRST_PRINTABLE || unit > LAST_PRINTABLE || unit === QUOTE || unit === BACKSLASH) {
        return this.unusual(text);
      }
      bytes[end++] = unit;
    }
    bytes[end++] = QUOTE;
    return this.endValue(end);
  }

  /** Quick for a number of up to two decimals, whose digits are its shortest spelling. */
  private number(value: number): this {
    const size = Math.abs(value);
    const hundredths = (size * 100 + 0.5) | 0;
    if (hundredths < 0 || hundredths / 100 !== size) return this.unusual(value);

    const bytes = this.reserve(MAX_SHORT_NUMBER_BYTES);
    let end = this.end;
    if (value < 0) bytes[end++] = MINUS;
    end = writeDigits(bytes, end, (hundredths / 100) | 0);
    const decimals = hundredths % 100;
    if (decimals > 0) {
      bytes[end++] = POINT;
      bytes[end++] = ZERO + ((decimals / 10) | 0);
      if (decimals % 10 > 0) bytes[end++] = ZERO + (decimals % 10);
    }
    return this.endValue(end);
  }

  private literal(word: string): this {
    const bytes = this.reserve(word.length + 1);
    let end = this.end;
    for (let index = 0; index < word.length; index++) bytes[end++] = word.charCodeAt(index);
    return this.endValue(end);
  }

  private unusual(value: unknown): this {
    const json = JSON.stringify(value);
    const bytes = this.reserve(json.length * MAX_BYTES_PER_UNIT + 1);
    return this.endValue(this.end + encoder.encodeInto(json, bytes.subarray(this.end)).written);
  }

  private open(bracket: number): this {
    this.reserve(1)[this.end++] = bracket;
    return this;
  }

  private close(bracket: number): this {
    const bytes = this.reserve(2);
    const last = bytes[this.end - 1] === COMMA ? this.end - 1 : this.end;
    bytes[last] = bracket;
    return this.endValue(last + 1);
  }

  private endValue(end: number): this {
    this.bytes[end] = COMMA;
    this.end = end + 1;
    return this;
  }

  private reserve(count: number): Uint8Array {
    if (this.end + count > this.bytes.length) this.grow(this.end + count);
    return this.bytes;
  }

  private grow(needed: number): void {
    const larger = new Uint8Array(2 * needed);
    larger.set(this.bytes);
    this.bytes = larger;
    this.words = new DataView(larger.buffer);
  }
}

export function encodeKey(name: string): Uint8Array {
  return encoder.encode(`${JSON.stringify(name)}:`);
}

/** Gives the position after the last digit. */
function writeDigits(bytes: Uint8Array, start: number, whole: number): number {
  let end = start + 1;
  for (let bound = 10; bound <= whole; bound *= 10) end++;
  for (let at = end - 1, rest = whole; at >= start; at--, rest = (rest / 10) | 0) {
    bytes[at] = ZERO + (rest % 10);
  }
  return end;
}
