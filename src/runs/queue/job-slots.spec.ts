import { setImmediate as nextTurn } from 'node:timers/promises';
import { JobSlots } from './job-slots.js';

const JOBS = [1, 2, 3, 4].map((turn) => ({ runId: `run-${turn}`, attempt: 1, turn }));

function twoSlots(): { slots: JobSlots; finishes: (() => void)[] } {
  const finishes: (() => void)[] = [];
  const slots = new JobSlots(() => new Promise((resolve) => finishes.push(resolve)), 2);
  return { slots, finishes };
}

test('starts what fits, and gives back the rest', () => {
  const { slots, finishes } = twoSlots();
  expect(slots.fill(JOBS)).toEqual(JOBS.slice(2));
  expect(finishes).toHaveLength(2);
});

test('starts the first job even without room, and has room only when below its limit', async () => {
  const { slots, finishes } = twoSlots();
  expect(slots.fill(slots.fill(JOBS))).toEqual(JOBS.slice(3));
  const room = slots.untilRoom().then(() => true);
  const hasRoom = () => Promise.race([room, nextTurn(false)]);

  finishes[0]!();
  expect(await hasRoom()).toBe(false);
  finishes[1]!();
  expect(await hasRoom()).toBe(true);
});
