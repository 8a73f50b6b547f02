import { bundlesOf, jobsIn } from './bundle.js';

test.each([
  [0, 0],
  [1, 1],
  [16, 16],
  [100, 15],
  [1000, 32],
])('%i jobs travel in %i bundles, and come out as they went in', (count, bundleCount) => {
  const jobs = Array.from({ length: count }, (_, turn) => ({
    runId: `run-${turn}`,
    attempt: 1,
    turn,
  }));
  const bundles = bundlesOf(jobs);

  expect(bundles).toHaveLength(bundleCount);
  expect(bundles.flatMap(jobsIn)).toEqual(jobs);
});
