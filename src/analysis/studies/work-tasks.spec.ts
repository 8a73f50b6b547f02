import { jest } from '@jest/globals';
import { nothingSaved } from '../../engine/entry/saved.js';
import { planMatch } from '../../matches/playing/plan-match.js';
import { estimateWork, mostWork } from './work-tasks.js';

async function studyOf(perSide: number, member: string, playbook?: 'VETERAN') {
  const side = { playbook, members: Array.from({ length: perSide }, () => ({ class: member })) };
  const rpg = { home: side, away: side, rules: { exactGold: false } };
  const { spec } = await planMatch({ rpg }, 'work', nothingSaved('test'));
  return { game: 'rpg', workloads: [{ config: spec.config, matches: 10 }] };
}

/** A clock that moves on by so much at each look. */
function setClock(stepMilliseconds: number) {
  let now = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => (now += stepMilliseconds));
}

afterEach(() => jest.restoreAllMocks());

test('the most work is that of matches that reach their limit of 10,000 ticks', async () => {
  expect(mostWork(await studyOf(3, 'FIGHTER'))).toBe(10 * 10_000 * 6);
});

test('a tick between two VETERANs counts three times', async () => {
  expect(mostWork(await studyOf(3, 'FIGHTER', 'VETERAN'))).toBe(3 * 10 * 10_000 * 6);
});

test('a short match is sampled whole, however late it is', async () => {
  const study = await studyOf(3, 'FIGHTER');
  setClock(1000);

  expect(estimateWork(study)).toBeLessThan(mostWork(study) / 50);
});

test('a longer match counts with its tick limit only if the time runs out', async () => {
  const study = await studyOf(100, 'FIGHTER');
  setClock(0);
  expect(estimateWork(study)).toBeLessThan(mostWork(study) / 2);

  setClock(1000);
  expect(estimateWork(study)).toBe(mostWork(study));
});
