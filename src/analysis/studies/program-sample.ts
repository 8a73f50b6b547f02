// What a match with programs is likely to cost. No clock is read, so a busy machine refuses no more.
import type { Game, MatchConfig, Outcome } from '../../engine/game.js';
import type { Programs } from '../../engine/programs/commands.js';
import type { RunningProgram, Sandbox } from '../../engine/programs/sandbox.js';
import { SeededRandom } from '../../engine/random.js';
import { playSilently } from '../../engine/runner.js';
import { programWork } from './program-trials.js';

const SEED = 'work';
/** The dearest tick is left out of the pace, since a program may work out its tables once. */
const LEAST_TICKS = 2;

export interface Sample {
  /** The work that it took. */
  spent: number;
  /** The work of the whole match. One that was not over goes on at its pace to the tick limit. */
  expected: number;
}

/** Plays one match until it is over, or has taken more work than the allowance. */
export function sampleMatch(
  game: Game,
  config: MatchConfig,
  tickWork: number,
  { sandbox, sources }: Programs,
  allowance: number,
): Sample {
  const running: RunningProgram[] = [];
  const watched: Sandbox = {
    check: (code) => sandbox.check(code),
    start(start) {
      const program = sandbox.start(start);
      running.push(program);
      return program;
    },
  };
  const givenUp = {} as Outcome;
  let ticks = 0;
  let spent = 0;
  let dearestTick = 0;
  const hurried: Game = {
    ...game,
    step(...turn) {
      game.step(...turn);
      const fuel = running.reduce((sum, program) => sum + program.fuel, 0);
      const work = ++ticks * tickWork + programWork(config, fuel);
      dearestTick = Math.max(dearestTick, work - spent);
      spent = work;
    },
    outcome: (state) =>
      game.outcome(state) ?? (ticks >= LEAST_TICKS && spent > allowance ? givenUp : null),
  };

  const programs = { sandbox: watched, sources };
  const match = playSilently(hurried, config, new SeededRandom(SEED), { programs, seed: SEED });
  if (match.outcome !== givenUp) {
    const work = Math.max(1, match.ticks) * tickWork + programWork(config, match.fuel ?? 0);
    return { spent: work, expected: work };
  }
  const pace = (spent - dearestTick) / (ticks - 1);
  return { spent, expected: spent + pace * (game.tickLimit(config) - ticks) };
}
