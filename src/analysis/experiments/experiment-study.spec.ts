import fc from 'fast-check';
import { configOf } from '../../games/rpg/rules/configs.fixture.js';
import { cutParts, playSlices } from '../studies/slices.js';
import { runStudy, type Study } from '../studies/study.js';
import type { ExperimentSpec } from './experiment-spec.js';
import { experimentStudy } from './experiment-study.js';
import { MEASURED_SEEDS } from './game-statistics.js';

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

test("statistics are each entrant's means for a match, whichever side it played", () => {
  // KABOOM kills all three at once, after one spell if the Mages move first.
  const config = configOf(['ArchMage'], ['Mage', 'Mage', 'Mage']);
  const { statistics } = runStudy(experimentStudy, specOf({ config }));

  expect(statistics).toMatchObject([
    { name: 'damage', home: { estimate: 2400 }, away: { estimate: 200 } },
    { name: 'kills', home: { estimate: 3 }, away: { estimate: 0, low: 0 } },
    { name: 'survivors', home: { estimate: 1 }, away: { estimate: 0 } },
  ]);
});

test('trials that were tallied without statistics leave them out, and the rest as it was', () => {
  const spec = specOf({});
  const [earlier, later] = [0, 50].map((from) => {
    const tally = experimentStudy.emptyTally();
    experimentStudy.player(spec)({ task: 's', from, count: 50 }, tally);
    return tally;
  });
  delete earlier!.statistics;
  experimentStudy.merge(earlier!, later!);

  const inquiry = experimentStudy.inquire(spec);
  inquiry.next();
  expect(inquiry.next([earlier!]).value).toEqual({
    ...runStudy(experimentStudy, spec),
    statistics: [],
  });
});

test('seeds beyond the first million add to the rates, and not to the statistics', () => {
  const tally = experimentStudy.emptyTally();
  const play = experimentStudy.player(specOf({}));
  play({ task: 's', from: MEASURED_SEEDS - 3, count: 10 }, tally);
  play({ task: 's', from: MEASURED_SEEDS + 7, count: 10 }, tally);

  expect([tally.rates.home.count, tally.statistics!.kills!.home.count]).toEqual([20, 3]);
});
