import { KeptFits } from './kept-fits.js';

function counting(): () => Promise<number> {
  let made = 0;
  return () => Promise.resolve(++made);
}

test('a fit is kept until a later version is asked for', async () => {
  const [fits, make] = [new KeptFits<number>(), counting()];

  expect(await fits.get('a', 1, make)).toBe(1);
  expect(await fits.get('a', 1, make)).toBe(1);
  expect(await fits.get('b', 1, make)).toBe(2);
  expect(await fits.get('a', 2, make)).toBe(3);
});

test('all who ask for later versions during a fit share the next one', async () => {
  const [fits, make] = [new KeptFits<number>(), counting()];

  const answers = await Promise.all([1, 2, 3, 4].map((version) => fits.get('a', version, make)));

  expect(answers).toEqual([1, 2, 2, 2]);
});

test('a failure is neither kept, nor passed on to whoever waited for a later version', async () => {
  const fits = new KeptFits<number>();
  const failed = fits.get('a', 1, () => Promise.reject(new Error('No thread.')));
  const later = fits.get('a', 2, counting());

  await expect(failed).rejects.toThrow('No thread.');
  expect(await later).toBe(1);
});
