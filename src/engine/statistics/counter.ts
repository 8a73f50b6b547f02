import { addToHistogram, EXACT_BELOW, mergeHistograms, type Histogram } from './histogram.js';

/** Collects numbers for a histogram, many times faster than the histogram's own keys would. */
export class Counter {
  private readonly counts = new Float64Array(EXACT_BELOW);
  private counted: number[] = [];
  private others: Histogram = {};

  /** Whether the number may be new: false only if it has been added since the last move. */
  add(value: number): boolean {
    const count = this.counts[value];
    if (count === undefined) {
      addToHistogram(this.others, value);
      return true;
    }
    this.counts[value] = count + 1;
    if (count === 0) this.counted.push(value);
    return count === 0;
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
}
