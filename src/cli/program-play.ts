import { basename } from 'node:path';
import { MAX_NAME_LENGTH } from '../engine/input/fields.js';
import { readShape } from '../engine/input/read-shape.js';
import { MATCH_INPUT } from '../games/game.shapes.js';
import { StartupError } from '../platform/config/startup-error.js';
import { newSeed } from '../platform/seeds.js';
import { parseJson, planLocally, playAndPrint, type ReportFlags } from './play.js';
import { gameForPrograms, readProgramFile, type ProgramFile } from './program-file.js';
import { readSides, type SideFlags } from './program-sides.js';
import { printWinRate } from './program-win-rate.js';

const MAX_MATCHES = 100_000;

export interface ProgramPlayOptions extends SideFlags, ReportFlags {
  seed?: string;
  rules?: string;
  matches?: string;
  swap?: boolean;
}

export async function playPrograms(
  gameName: string,
  [homePath, awayPath]: readonly [string, string | undefined],
  options: ProgramPlayOptions,
): Promise<void> {
  const game = gameForPrograms(gameName);
  const matches = readMatches(options);
  const first = await readProgramFile(homePath);
  const second = awayPath === undefined ? undefined : await readProgramFile(awayPath);
  const teams = await readSides(game, options);
  const sides = [withProgram(teams.home, first), withProgram(teams.away, second)];
  const [home, away] = options.swap ? sides.reverse() : sides;
  const files = options.swap ? { home: second, away: first } : { home: first, away: second };

  const rules = options.rules === undefined ? undefined : parseJson('--rules', options.rules);
  const seed = options.seed ?? newSeed();
  const input = readShape(MATCH_INPUT, { seed, game: { [game.id]: { home, away, rules } } });
  const match = await planLocally(input.game, seed, { asker: 'program play', files });
  const { hasForfeit } =
    matches === null
      ? await playAndPrint(match, options, process.stdout)
      : printWinRate(match, matches);
  if (hasForfeit) process.exitCode = 1;
}

function withProgram(side: object, file: ProgramFile | undefined): object {
  if (!file) return side;
  const { path, language, source } = file;
  return { ...side, program: { name: basename(path).slice(-MAX_NAME_LENGTH), language, source } };
}

function readMatches({ matches, replay, swap, highlights }: ProgramPlayOptions): number | null {
  if (matches === undefined) return null;
  if (replay !== undefined || swap) {
    throw new StartupError('--replay and --swap go with one match, and not with --matches.');
  }
  if (highlights)
    throw new StartupError('--highlights goes with one match, and not with --matches.');
  const count = Number(matches);
  if (count >= 2 && count <= MAX_MATCHES && count % 2 === 0) return count;
  throw new StartupError(
    `--matches must be an even number from 2 to ${MAX_MATCHES}: each seed is played from both sides.`,
  );
}
