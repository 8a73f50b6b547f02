import { deriveSeed, trialRandoms } from '../../engine/random.js';
import { silentPlayer, type FinishedMatch } from '../../engine/runner.js';
import { Counter } from '../../engine/statistics/counter.js';
import { addSample } from '../../engine/statistics/estimate.js';
import { findGame } from '../../games/registry.js';
import { hasProgram, type ProgramTrials } from '../studies/program-trials.js';
import type { Series } from '../studies/study.js';
import { matchesPerSeed, type ExperimentSpec } from './experiment-spec.js';
import { addForfeits, ENDINGS, noteExample, type ExperimentTally } from './experiment-tally.js';
import { MEASURED_SEEDS, mergeStatistics, StatisticsKeeper } from './game-statistics.js';

// A match can be over in a microsecond, so the loop only counts, and knows endings by number.
const HOME_WIN = ENDINGS.indexOf('home');
const AWAY_WIN = ENDINGS.indexOf('away');
const DRAW = ENDINGS.indexOf('draw');

/** The task is the root of the seeds, so that a pilot plays others than the experiment does. */
export function player(
  spec: ExperimentSpec,
  programs?: ProgramTrials,
): (series: Series<string>, tally: ExperimentTally) => void {
  const game = findGame(spec.game)!;
  const { config } = spec;
  const swapped = { ...config, home: config.away, away: config.home };
  const configs = [config, swapped];
  const players = hasProgram(config) ? null : configs.map((one) => silentPlayer(game, one));
  const legs = matchesPerSeed(spec);
  const lengths = ENDINGS.map(() => new Counter());
  const [homeScores, awayScores] = [new Counter(), new Counter()];

  function playPrograms(
    rootSeed: string,
    trial: number,
    leg: number,
    tally: ExperimentTally,
  ): FinishedMatch<unknown> {
    const match = programs!.play(game, configs[leg]!, deriveSeed(rootSeed, trial));
    for (const { side, cause } of match.failures ?? []) {
      const entrant = (side === 'HOME') === (leg === 0) ? 'home' : 'away';
      addForfeits(tally, { entrant, cause, matches: 1, firstMatch: 2 * trial + leg });
    }
    return match;
  }

  return ({ task: rootSeed, from, count }, tally) => {
    const randomOf = trialRandoms(rootSeed);
    // A seed's endings are the digits of one number, in the base of how many endings there are.
    const seedsByEndings = new Float64Array(ENDINGS.length ** legs);
    const seedsByTimeLimits = new Float64Array(legs + 1);
    const statistics = new StatisticsKeeper(game);
    for (let trial = from; trial < from + count; trial++) {
      let endings = 0;
      let timeLimits = 0;
      const isMeasured = trial < MEASURED_SEEDS;
      for (let leg = 0; leg < legs; leg++) {
        const { state, outcome, ticks } = players
          ? players[leg]!(randomOf(trial))
          : playPrograms(rootSeed, trial, leg, tally);
        const homeSide = leg === 0 ? 'HOME' : 'AWAY';
        const { winner } = outcome;
        const ending = winner === null ? DRAW : winner === homeSide ? HOME_WIN : AWAY_WIN;
        endings = endings * ENDINGS.length + ending;
        if (outcome.reason === 'TIME_LIMIT') timeLimits++;
        const mayBeFirst = lengths[ending]!.add(ticks);
        if (mayBeFirst) noteExample(tally, ENDINGS[ending]!, ticks, 2 * trial + leg);
        homeScores.add(game.score(state, homeSide));
        awayScores.add(game.score(state, leg === 0 ? 'AWAY' : 'HOME'));
        if (isMeasured) statistics.addMatch(state, homeSide);
      }
      if (isMeasured) statistics.endSeed();
      seedsByEndings[endings]!++;
      seedsByTimeLimits[timeLimits]!++;
    }

    seedsByEndings.forEach((seeds, endings) => {
      const digits = endings.toString(ENDINGS.length).padStart(legs, '0');
      addEndings(tally, Array.from(digits, Number), seeds);
    });
    seedsByTimeLimits.forEach((seeds, timeLimits) => {
      addSample(tally.rates.timeLimit, timeLimits / legs, seeds);
    });
    for (const [place, ending] of ENDINGS.entries()) lengths[place]!.moveInto(tally.ticks[ending]);
    homeScores.moveInto(tally.homeScores);
    awayScores.moveInto(tally.awayScores);
    mergeStatistics((tally.statistics ??= {}), statistics.tally());
  };
}

/** Adds so many seeds, whose legs each ended in this way. */
function addEndings({ rates }: ExperimentTally, endings: number[], seeds: number): void {
  const share = (holds: (ending: number, leg: number) => boolean): number =>
    endings.filter(holds).length / endings.length;
  for (const [place, name] of ENDINGS.entries()) {
    addSample(
      rates[name],
      share((ending) => ending === place),
      seeds,
    );
  }
  const firstSideWins = share((ending, leg) => ending === (leg === 0 ? HOME_WIN : AWAY_WIN));
  addSample(rates.firstSide, firstSideWins + share((ending) => ending === DRAW) / 2, seeds);
}
