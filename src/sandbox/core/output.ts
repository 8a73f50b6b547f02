import type { Printed } from '../../engine/programs/sandbox.js';

const MAX_OUTPUT_BYTES = 65_536;
/** Of what finds no room, the end is kept, since it tells most about a failure. */
const TAIL_BYTES = 8192;
const ALL_BYTES = MAX_OUTPUT_BYTES + TAIL_BYTES;
const NOTHING: Printed = { text: '', dropped: '' };

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** What a program prints in one decision. */
export class Output {
  private bytes: Uint8Array | undefined;
  private length = 0;

  add(text: Uint8Array): void {
    if (text.length === 0) return;
    const bytes = (this.bytes ??= new Uint8Array(ALL_BYTES));
    const fitting = text.subarray(0, ALL_BYTES - this.length);
    bytes.set(fitting, this.length);
    this.length += fitting.length;
    if (fitting.length === text.length) return;
    const rest = text.subarray(fitting.length).subarray(-TAIL_BYTES);
    bytes.copyWithin(MAX_OUTPUT_BYTES, MAX_OUTPUT_BYTES + rest.length);
    bytes.set(rest, ALL_BYTES - rest.length);
  }

  /** Adding these to an empty output makes it the same as this one. */
  copyBytes(): Uint8Array {
    return this.bytes?.slice(0, this.length) ?? new Uint8Array();
  }

  take(): Printed {
    if (this.length === 0) return NOTHING;
    const kept = this.bytes!.subarray(0, this.length);
    this.length = 0;
    return {
      text: decoder.decode(kept.subarray(0, MAX_OUTPUT_BYTES)),
      dropped: decoder.decode(kept.subarray(MAX_OUTPUT_BYTES)),
    };
  }
}
