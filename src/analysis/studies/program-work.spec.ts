import { jest } from '@jest/globals';
import { nothingSaved } from '../../engine/entry/saved.js';
import { ProgramPlayer } from '../../engine/programs/program-player.js';
import { planMatch } from '../../matches/playing/plan-match.js';
import { loadPrograms } from '../../sandbox/load.js';
import { localShelf } from '../../sandbox/shelf.js';
import { experimentStudy } from '../experiments/experiment-study.js';
import { advance, type AdvanceInput } from './advance.js';
import { cutParts, playSlices } from './slices.js';
import type { Study } from './study.js';
import { estimateProgramWork, mostWork } from './work-tasks.js';

const study = experimentStudy as Study<any, any, any>;
const IDLE = 'function decide() {}';
const burning = (loops: number) => `function decide() { for (let i = 0; i < ${loops}; i++); }`;
/** It fails in two ways, by chance. */
const FLAKY = `const luck = Math.random();
function decide() { if (luck < 0.2) throw 1; if (luck < 0.4) return { jump: 1 }; }`;

async function duelOf(source: string, rules = {}) {
  const shelf = localShelf();
  const home = { program: { language: 'javascript' as const, source } };
  const input = { battleBots: { home, away: {}, rules } };
  const { config } = (await planMatch(input, 's', nothingSaved('test', shelf))).spec;
  const matchUp = { home: {}, away: {} };
  const game = 'battleBots';
  return {
    spec: { game, seed: 's', config, swapSides: true, trials: 24, precision: null, matchUp },
    work: { game, workloads: [{ config, matches: 10 }], sources: shelf.sources },
    programs: (await loadPrograms(shelf.sources))!,
  };
}

/** A clock that moves on by so much at each look. */
function setClock(stepMilliseconds: number) {
  let now = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => (now += stepMilliseconds));
}

afterEach(() => jest.restoreAllMocks());

test('the most work counts the start, and all the fuel that the rules allow', async () => {
  const { work } = await duelOf(IDLE, { matchFuel: 25_000_000 });
  const { config } = work.workloads[0]!;
  const { program: _program, ...home } = config.home;
  const without = mostWork({ ...work, workloads: [{ config: { ...config, home }, matches: 10 }] });

  expect(mostWork(work) - without).toBe(10 * (10_000 + 1_000_000));
});

test('the estimate grows with the fuel, and is the same however slow the machine', async () => {
  const [idle, busy] = [await duelOf(IDLE), await duelOf(burning(20_000))];
  const estimate = await estimateProgramWork(busy.work);

  expect(estimate).toBeGreaterThan(20 * (await estimateProgramWork(idle.work)));
  expect(estimate).toBeLessThanOrEqual(mostWork(busy.work));
  setClock(1000);
  expect(await estimateProgramWork(busy.work)).toBe(estimate);
});

test('a sample stops at its bound, and counts the other workloads at its mean', async () => {
  const { work } = await duelOf(burning(100_000));
  const one = await estimateProgramWork(work);
  const ends = jest.spyOn(ProgramPlayer.prototype, 'end');

  const all = await estimateProgramWork({ ...work, workloads: Array(500).fill(work.workloads[0]) });

  expect(ends.mock.calls.length).toBeGreaterThan(0);
  expect(ends.mock.calls.length).toBeLessThan(100);
  expect(all / one).toBeCloseTo(500, -1);
});

test('however the trials are cut and ordered, the forfeits and the work are the same', async () => {
  const { spec, programs } = await duelOf(FLAKY);
  const all = [{ task: 's', from: 0, count: 12, place: 0 }];
  const whole = playSlices(study, spec, all, Infinity, programs);

  const merged = study.emptyTally();
  let work = 0;
  for (const part of cutParts(all, 5, Infinity).parts.reverse()) {
    const played = JSON.parse(JSON.stringify(playSlices(study, spec, part, Infinity, programs)));
    study.merge(merged, played.tallies[0].tally);
    work += played.work;
  }

  expect(Object.keys(merged.forfeits).sort()).toEqual(['home ERROR', 'home MALFORMED_ORDER']);
  expect({ merged, work }).toEqual({ merged: whole.tallies[0]!.tally, work: whole.work });
});

test.each([0, 1000])('a study stops at exactly its limit, at %i ms a step', async (step) => {
  const { spec, programs } = await duelOf(FLAKY);
  const all = [{ task: 's', from: 0, count: 12, place: 0 }];
  const { work } = playSlices(study, spec, all, Infinity, programs);
  const endOf = (maxWork: number) => {
    for (let input: AdvanceInput = { variants: [spec], state: null, played: [], maxWork }; ;) {
      const next = advance(study, input, programs);
      if (!('parts' in next)) return next;
      const played = next.parts.map((part) => playSlices(study, spec, part, 1000, programs));
      input = { ...input, state: next.state, played };
    }
  };
  setClock(step);

  expect(endOf(work!)).toMatchObject({ results: [{ trials: 24 }] });
  expect(endOf(work! - 1)).toEqual({ isTooMuchWork: true });
});
