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

/** Calls a second, of clients that each make their next call when the last is answered. */
export async function rateOfClients(call, { clients, seconds }) {
  const end = performance.now() + seconds * 1000;
  let calls = 0;
  const client = async () => {
    for (; performance.now() < end; calls++) await call();
  };
  const elapsed = await secondsOf(() => Promise.all(Array.from({ length: clients }, client)));
  return calls / elapsed;
}

/** The median of each measurement. They take turns, so that a slow spell falls on all alike. */
export async function mediansInTurn(rounds, measurements) {
  const values = measurements.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [place, measure] of measurements.entries()) values[place].push(await measure());
  }
  return values.map(median);
}

export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

export function median(values) {
  return percentile(values, 50);
}
