import type { Game, MatchConfig } from '../../engine/game.js';
import { tickCostOf } from '../../engine/playbooks.js';
import type { Programs } from '../../engine/programs/commands.js';
import { programsIn } from '../../engine/programs/program.js';
import { SeededRandom } from '../../engine/random.js';
import { playSilently, type FinishedMatch } from '../../engine/runner.js';

/** So much fuel takes about as long as one tick of one entity, which is a unit of work. */
const FUEL_PER_UNIT = 25;
/** What a new instance costs before it burns any fuel. */
const UNITS_PER_START = 10_000;

/** What the programs of one match add to its work. It is whole, so that sums are exact. */
export function programWork(config: MatchConfig, fuel: number): number {
  return programsIn(config).length * UNITS_PER_START + Math.ceil(fuel / FUEL_PER_UNIT);
}

export function hasProgram({ home, away }: MatchConfig): boolean {
  return home.program !== undefined || away.program !== undefined;
}

/** Plays those of a study's matches that have a program, and counts their work. */
export class ProgramTrials {
  work = 0;

  constructor(private readonly programs: Programs) {}

  /** The very match that would be stored for this seed. Its programs start afresh. */
  play(game: Game, config: MatchConfig, seed: string): FinishedMatch<unknown> {
    const { programs } = this;
    const match = playSilently(game, config, new SeededRandom(seed), { programs, seed });
    const entities = game.view(match.state).entities.length;
    this.work += match.ticks * entities * tickCostOf(config) + programWork(config, match.fuel ?? 0);
    return match;
  }
}
