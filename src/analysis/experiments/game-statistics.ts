// A game's own statistics, such as goals, over the matches of an experiment.
import type { Game, Measure } from '../../engine/game.js';
import { opponentOf, type Side, type SideKey } from '../../engine/side.js';
import type { Estimate } from '../../engine/statistics/estimate.js';
import {
  AmountCollector,
  meanOf,
  mergeAmounts,
  type Amounts,
} from '../../engine/statistics/mean.js';
import type { StatisticView } from './experiment.shapes.js';

/** Measuring slows an RPG battle by a seventh, and by now an interval is narrower than anyone needs. */
export const MEASURED_SEEDS = 1_000_000;

/** By the measure's name. An amount is an entrant's total in the matches of one seed. */
export type StatisticsTally = Partial<Record<string, Record<SideKey, Amounts>>>;

interface Line extends Record<SideKey, AmountCollector> {
  name: string;
  measure: Measure;
  homeInSeed: number;
  awayInSeed: number;
}

/** Takes the measures of one series of trials. */
export class StatisticsKeeper {
  private readonly lines: Line[];
  private isEmpty = true;

  constructor({ measures }: Game) {
    this.lines = Object.entries(measures).map(([name, measure]) => ({
      name,
      measure,
      homeInSeed: 0,
      awayInSeed: 0,
      home: new AmountCollector(),
      away: new AmountCollector(),
    }));
  }

  /** `homeSide` is the side that was played by the entrant that was given as home. */
  addMatch(state: unknown, homeSide: Side): void {
    const awaySide = opponentOf(homeSide);
    for (const line of this.lines) {
      line.homeInSeed += line.measure.of(state, homeSide);
      line.awayInSeed += line.measure.of(state, awaySide);
    }
  }

  endSeed(): void {
    this.isEmpty = false;
    for (const line of this.lines) {
      line.home.add(line.homeInSeed);
      line.away.add(line.awayInSeed);
      line.homeInSeed = 0;
      line.awayInSeed = 0;
    }
  }

  tally(): StatisticsTally {
    if (this.isEmpty) return {};
    return Object.fromEntries(
      this.lines.map(({ name, home, away }) => [
        name,
        { home: home.amounts(), away: away.amounts() },
      ]),
    );
  }
}

export function mergeStatistics(into: StatisticsTally, other: StatisticsTally): void {
  for (const [name, added] of Object.entries(other)) {
    into[name] = {
      home: mergeAmounts(into[name]?.home, added!.home),
      away: mergeAmounts(into[name]?.away, added!.away),
    };
  }
}

/** Leaves out a measure that misses seeds, because an earlier release played those. */
export function statisticsOf(
  { measures }: Game,
  tally: StatisticsTally,
  seeds: number,
  matchesPerSeed: number,
): StatisticView[] {
  const perMatch = (amounts: Amounts): Estimate => {
    const { estimate, low, high } = meanOf(amounts);
    return {
      estimate: estimate / matchesPerSeed,
      low: low / matchesPerSeed,
      high: high / matchesPerSeed,
    };
  };
  return Object.entries(measures).flatMap(([name, { description }]) => {
    const counted = tally[name];
    if (counted?.home.count !== Math.min(seeds, MEASURED_SEEDS)) return [];
    return { name, description, home: perMatch(counted.home), away: perMatch(counted.away) };
  });
}
