import fc from 'fast-check';
import { configOf } from '../../games/rpg/rules/configs.fixture.js';
import { cutParts, playSlices } from '../studies/slices.js';
import { runStudy, type Study } from '../studies/study.js';
import type { ExperimentSpec } from './experiment-spec.js';
import { experimentStudy } from './experiment-study.js';

const REFERENCE = configOf(['Fighter', 'Fighter', 'Mage'], ['Berserker', 'Mage']);

function specOf(changes: Partial<ExperimentSpec>): ExperimentSpec {
  const matchUp = { home: {}, away: {} };
  return {
    game: 'rpg',
    seed: 's',
    config: REFERENCE,
    swapSides: true,
    trials: 200,
    precision: null,
    matchUp,
    ...changes,
  };
}

test('however the trials are cut and ordered, the tally is the same', () => {
  const study = experimentStudy as Study<any, any, any>;
  const all = [{ task: 's', from: 0, count: 100, place: 0 }];
  const whole = playSlices(study, specOf({}), all, Infinity).tallies[0]!.tally;

  fc.assert(
    fc.property(fc.integer({ min: 1, max: 99 }), fc.boolean(), (size, isReversed) => {
      const { parts } = cutParts(all, size, Infinity);
      const merged = study.emptyTally();
      for (const part of isReversed ? parts.reverse() : parts) {
        const { tallies } = playSlices(study, specOf({}), part, Infinity);
        study.merge(merged, JSON.parse(JSON.stringify(tallies[0]!.tally)));
      }
      expect(merged).toEqual(whole);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('a part that runs out of time hands back exactly what it did not play', () => {
  const slices = [0, 1].map((place) => ({ task: 's', from: 10, count: 1000, place }));

  const { trials, left } = playSlices(
    experimentStudy as Study,
    specOf({}),
    slices,
    Number.MIN_VALUE,
  );

  expect(trials).toBe(1);
  expect(left).toEqual([{ ...slices[0], from: 11, count: 999 }, slices[1]]);
});

test('identical entrants tie exactly, and the first move shows as an advantage', () => {
  const config = configOf(['Mage', 'Mage'], ['Mage', 'Mage']);
  const { homeWins, awayWins, firstSideAdvantage } = runStudy(
    experimentStudy,
    specOf({ config, trials: 2000 }),
  );

  expect(homeWins).toBe(awayWins);
  expect(firstSideAdvantage!.low).toBeGreaterThan(0);
});

test('a lopsided match-up reaches a precision in far fewer trials than an even one could need', () => {
  const config = configOf(['ArchMage'], ['Mage', 'Mage', 'Mage']);
  const findings = runStudy(experimentStudy, specOf({ config, precision: 0.01, trials: 20_000 }));

  expect(findings).toMatchObject({
    precisionReached: true,
    pilotTrials: 1000,
    examples: { upset: null },
  });
  expect(findings.trials).toBeLessThan(5000);
});
