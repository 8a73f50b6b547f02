import type { MatchUp } from '../engine/entry/enter.js';
import { nothingSaved, type SavedLookup } from '../engine/entry/saved.js';
import type { Game, MatchConfig, PlayedBy } from '../engine/game.js';
import { readShape } from '../engine/input/read-shape.js';
import { findHighlights } from '../engine/log/highlights.js';
import { recordMatch } from '../engine/log/recorder.js';
import { writeReplayFile } from '../engine/log/replay-file.js';
import { transcribe, transcribeHighlights } from '../engine/log/transcript.js';
import { DEFAULT_PLAYBOOK, playbooksOf } from '../engine/playbooks.js';
import type { Programs } from '../engine/programs/commands.js';
import type { FuelBudget } from '../engine/programs/program.js';
import { sideKey, SIDES, type Side } from '../engine/side.js';
import { MATCH_INPUT } from '../games/game.shapes.js';
import { chosenGame, type PerGame } from '../games/registry.js';
import { planMatch } from '../matches/playing/plan-match.js';
import { messageOf, StartupError } from '../platform/config/startup-error.js';
import { newSeed } from '../platform/seeds.js';
import { loadPrograms } from '../sandbox/load.js';
import { localShelf } from '../sandbox/shelf.js';
import { readText, writeText } from './files.js';
import { failureOf, fuelOf, outputOf, withFaultsIn, type ProgramFiles } from './program-report.js';

/** Room for two programs of the greatest length, as JSON escapes them. */
const MAX_MATCH_FILE_BYTES = 4 * 1024 * 1024;

export interface SheetFlags {
  charset?: string;
  ignoreColumns?: string[];
}

/** What is kept and printed of a match. */
export interface ReportFlags {
  replay?: string;
  highlights?: boolean;
}

export interface PlayOptions extends SheetFlags, ReportFlags {
  seed?: string;
  game?: string;
  rules?: string;
  playbook?: string;
}

/** A checked match, with all that it takes to play it here. */
export interface LocalMatch {
  game: Game;
  seed: string;
  config: MatchConfig;
  countsForRecords: boolean;
  programs: Programs | undefined;
  files: ProgramFiles;
}

export async function play(path: string, options: PlayOptions): Promise<void> {
  if (options.game !== undefined || options.rules !== undefined) {
    throw new StartupError('--game and --rules go with two team files. A match file has its own.');
  }
  if (options.playbook !== undefined) {
    throw new StartupError(
      '--playbook goes with two team files. In a match file, give each side its own.',
    );
  }
  if (options.charset !== undefined || options.ignoreColumns !== undefined) {
    throw new StartupError('--charset and --ignore-columns go with two team files.');
  }
  const input = readShape(MATCH_INPUT, parseJson(path, await readText(path, MAX_MATCH_FILE_BYTES)));
  const seed = options.seed ?? input.seed ?? newSeed();
  const match = await planLocally(input.game, seed, { files: programsInPlace(input.game) });
  await playAndPrint(match, options);
}

/** Without `saved`, nothing can be looked up, and the refusal names the command `asker`. */
export async function planLocally(
  input: PerGame<MatchUp>,
  seed: string,
  {
    asker = 'play',
    saved,
    files = {},
  }: { asker?: string; saved?: SavedLookup; files?: ProgramFiles },
): Promise<LocalMatch> {
  const shelf = localShelf();
  const lookup = saved ?? nothingSaved(asker, shelf);
  const { spec } = await withFaultsIn(files, () => planMatch(input, seed, lookup));
  const { config, countsForRecords } = spec;
  const programs = await loadPrograms(shelf.sources);
  return { game: chosenGame(input).game, seed, config, countsForRecords, programs, files };
}

/** The transcript goes to standard output, and what programs print goes to `output`. */
export async function playAndPrint(
  { game, seed, config, programs, files }: LocalMatch,
  { replay: replayPath, highlights }: ReportFlags,
  output: NodeJS.WritableStream = process.stderr,
): Promise<{ winner: Side | null; hasForfeit: boolean }> {
  const { programLogs, ...log } = recordMatch(game, config, seed, { programs });
  if (replayPath !== undefined) {
    const { id, rulesVersion } = game;
    await writeText(replayPath, writeReplayFile({ game: id, rulesVersion, seed, config, ...log }));
  }
  const reports = SIDES.flatMap((side) => {
    const [file, own] = [files[sideKey(side)], programLogs?.[side]];
    return file && own ? { file, own } : [];
  });

  process.stdout.write(
    highlights
      ? transcribeHighlights(game, log.scene, findHighlights(game, log))
      : transcribe(game, log.scene, log.chunks),
  );
  for (const { file, own } of reports) output.write(outputOf(file, own));
  console.error(`\nseed     ${seed}\nlogHash  ${log.result.logHash}`);
  const playbooks = [config.home, config.away].map(({ playbook = DEFAULT_PLAYBOOK }) => playbook);
  if (playbooks.some((name) => name !== DEFAULT_PLAYBOOK))
    console.error(`playbook ${playbooks.join(' against ')}`);
  for (const { file, own } of reports) console.error(fuelOf(file, own, config.rules as FuelBudget));
  const failures = reports.flatMap(({ file, own }) =>
    own.error ? failureOf(file, own.error) : [],
  );
  for (const failure of failures) console.error(`\n${failure}`);
  return { winner: log.result.winner, hasForfeit: failures.length > 0 };
}

/** What a flag adds to a side. Letter case does not matter. */
export function playbookFlag(game: Game, flag: string, given: string | undefined): PlayedBy {
  if (given === undefined) return {};
  const known = playbooksOf(game);
  const playbook = known.find((name) => name === given.toUpperCase());
  if (playbook) return { playbook };
  throw new StartupError(`${flag} must be a playbook of ${game.title}: ${known.join(' or ')}.`);
}

export function parseJson(source: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new StartupError(`${source} is not valid JSON: ${messageOf(error)}`);
  }
}

/** Each goes by the path of its field. */
function programsInPlace(input: PerGame<MatchUp>): ProgramFiles {
  const files: ProgramFiles = {};
  for (const key of SIDES.map(sideKey)) {
    const { language, source } = chosenGame(input).value[key].program ?? {};
    if (language && source) files[key] = { path: `${key}.program.source`, language, source };
  }
  return files;
}
