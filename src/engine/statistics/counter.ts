import { addToHistogram, EXACT_BELOW, mergeHistograms, type Histogram } from './histogram.js';

/** Collects whole numbers for a histogram, many times faster than the histogram's own keys would. */
export class Counter {
  /** By value. It grows as needed, since a thread makes new counters for every part. */
  private readonly counts: number[] = [];
  private counted: number[] = [];
  private others: Histogram = {};

  /** Whether the number may be new: false only if it has been added since the last move. */
  add(value: number): boolean {
    const { counts } = this;
    if (value >= 0 && value < counts.length && counts[value]! > 0) {
      counts[value]!++;
      return false;
    }
    this.addNew(value);
    return true;
  }

  /** Adds all that was counted to the histogram, and starts again from nothing. */
  moveInto(histogram: Histogram): void {
    for (const value of this.counted) {
      addToHistogram(histogram, value, this.counts[value]);
      this.counts[value] = 0;
    }
    mergeHistograms(histogram, this.others);
    this.counted = [];
    this.others = {};
  }

  private addNew(value: number): void {
    if (value < 0 || value >= EXACT_BELOW) {
      addToHistogram(this.others, value);
      return;
    }
    while (this.counts.length < value) this.counts.push(0);
    this.counts[value] = 1;
    this.counted.push(value);
  }
}
