import type { ExperimentSpec } from '../analysis/experiments/experiment-spec.js';
import { experimentStudy } from '../analysis/experiments/experiment-study.js';
import type { ExampleMatchView } from '../analysis/experiments/experiment.shapes.js';
import { ProgramTrials } from '../analysis/studies/program-trials.js';
import { runStudy } from '../analysis/studies/study.js';
import { recordMatch } from '../engine/log/recorder.js';
import type { SideKey } from '../engine/side.js';
import { rootSeedOf } from '../platform/seeds.js';
import type { LocalMatch } from './play.js';
import { failureOf } from './program-report.js';

const PERCENT = new Intl.NumberFormat('en', { style: 'percent', maximumFractionDigits: 1 });

/** Plays the experiment that a server would for this seed, on this thread. */
export function printWinRate(match: LocalMatch, trials: number): { hasForfeit: boolean } {
  const { game, seed, config, programs, files } = match;
  const spec: ExperimentSpec = {
    game: game.id,
    seed: rootSeedOf(seed),
    config,
    swapSides: true,
    trials,
    precision: null,
    // Of an example, only the seed is wanted.
    matchUp: { home: {}, away: {} },
  };
  const findings = runStudy(experimentStudy, spec, new ProgramTrials(programs!));
  const { homeWins, awayWins, draws, homeWinRate, forfeits, examples } = findings;

  const percent = (end: keyof typeof homeWinRate): string => PERCENT.format(homeWinRate[end]);
  console.log(
    `${files.home!.path} against ${files.away?.path ?? config.away.playbook ?? 'the playbook'}, ${trials} matches: ` +
      `won ${homeWins}, lost ${awayWins}, drew ${draws}.\n` +
      `Win rate ${percent('estimate')} (95% interval: ${percent('low')} to ${percent('high')}).`,
  );
  const loss = homeWins >= awayWins ? examples.upset : examples.typicalWin;
  console.error(`\nseed     ${seed}`);
  if (loss) console.error(`a loss   ${flagsOf(loss)}`);
  for (const { entrant, matches, example } of forfeits) {
    const lead = `In ${matches} of the matches, such as ${flagsOf(example)}:`;
    console.error(`\n${lead}\n${failureIn(match, entrant, example)}`);
  }
  return { hasForfeit: forfeits.length > 0 };
}

function seedOf({ input }: ExampleMatchView): string {
  return (input as { seed: string }).seed;
}

/** What makes the same command play this one match. */
function flagsOf(example: ExampleMatchView): string {
  return `--seed ${JSON.stringify(seedOf(example))}${example.swapped ? ' --swap' : ''}`;
}

/** A trial keeps no log, so the example is played again. */
function failureIn(
  { game, config, programs, files }: LocalMatch,
  entrant: SideKey,
  example: ExampleMatchView,
): string {
  const played = example.swapped ? { ...config, home: config.away, away: config.home } : config;
  const { programLogs } = recordMatch(game, played, seedOf(example), { programs });
  const side = (entrant === 'home') === example.swapped ? 'AWAY' : 'HOME';
  return failureOf(files[entrant]!, programLogs![side]!.error!);
}
