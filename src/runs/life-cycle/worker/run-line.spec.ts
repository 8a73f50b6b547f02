import type { Completion, RunExecutor } from '../model/run-kind.js';
import type { RunEntity } from '../model/run.entity.js';
import { RunLine } from './run-line.js';

/** A run's id says how it behaves: a slow one never ends, and a bad one throws. */
function lineUp(slots: number, ids: string[]): { outcomes: Promise<unknown>[]; calls: string[][] } {
  const calls: string[][] = [];
  const complete = ({ id }: RunEntity): Completion => {
    if (id === 'bad') throw new Error('Bad.');
    return { output: { id } };
  };
  const executor: RunExecutor = {
    execute: async (run) => {
      calls.push([run.id]);
      return run.id === 'slow' ? new Promise(() => undefined) : complete(run);
    },
    executeQuickOnes: async (runs) => {
      calls.push(runs.map(({ id }) => id));
      const slowPlace = runs.findIndex(({ id }) => id === 'slow');
      return runs.slice(0, slowPlace < 0 ? undefined : slowPlace).map(complete);
    },
  };
  const line = new RunLine(slots);
  return { outcomes: ids.map((id) => line.execute({ id } as RunEntity, executor)), calls };
}

const completions = (...ids: string[]): Completion[] => ids.map((id) => ({ output: { id } }));

test('quick runs are shared out among the slots', async () => {
  const { outcomes, calls } = lineUp(2, ['a', 'b', 'c', 'd']);
  expect(await Promise.all(outcomes)).toEqual(completions('a', 'b', 'c', 'd'));
  expect(calls.map((ids) => ids.join(''))).toEqual(['ab', 'cd']);
});

test('no quick run waits for a slow one of its group', async () => {
  const { outcomes } = lineUp(2, ['a', 'slow', 'b', 'c', 'd']);
  expect(await Promise.all(outcomes.toSpliced(1, 1))).toEqual(completions('a', 'b', 'c', 'd'));
});

test('a run that throws fails alone', async () => {
  const outcomes = await Promise.allSettled(lineUp(1, ['a', 'bad', 'b']).outcomes);
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
});

test('a run that gets no slot is dismissed', async () => {
  expect(await lineUp(1, ['slow', 'a']).outcomes[1]).toBeNull();
});
