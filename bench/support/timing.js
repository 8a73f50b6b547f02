export async function secondsOf(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** Calls a second, after a warm-up. `work` is given the number of the call. */
export function rateOf(work, seconds) {
  let calls = 0;
  const rateOver = (milliseconds) => {
    const [start, callsBefore] = [performance.now(), calls];
    // In growing steps, so that reading the clock costs next to nothing.
    for (let step = 1; performance.now() - start < milliseconds; step += 1 + (step >> 3)) {
      for (let left = step; left > 0; left--) work(calls++);
    }
    return (1000 * (calls - callsBefore)) / (performance.now() - start);
  };
  rateOver(seconds * 400);
  return rateOver(seconds * 1000);
}

export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

export function median(values) {
  return percentile(values, 50);
}
