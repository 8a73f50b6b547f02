import { grouped } from './grouped.js';

function doubler(fault?: Error): { double: (item: number) => Promise<number>; groups: number[][] } {
  const groups: number[][] = [];
  const double = grouped(async (items: number[]) => {
    groups.push(items);
    if (fault && items.includes(2)) throw fault;
    return items.map((item) => 2 * item);
  });
  return { double, groups };
}

test('calls that arrive together share a write, and each gets its own value', async () => {
  const { double, groups } = doubler();
  expect(await Promise.all([1, 2, 3].map(double))).toEqual([2, 4, 6]);
  expect(await double(4)).toBe(8);
  expect(groups).toEqual([[1, 2, 3], [4]]);
});

test('a member that fails does not fail the others', async () => {
  const reason = new Error('Refused.');
  expect(await Promise.allSettled([1, 2, 3].map(doubler(reason).double))).toEqual([
    { status: 'fulfilled', value: 2 },
    { status: 'rejected', reason },
    { status: 'fulfilled', value: 6 },
  ]);
});

test('an outage is not waited out once for each member', async () => {
  const { double, groups } = doubler(new Error('Connection terminated'));
  const outcomes = await Promise.allSettled([1, 2].map(double));
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  expect(groups).toEqual([[1, 2]]);
});
