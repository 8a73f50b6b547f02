import { realpath } from 'node:fs/promises';
import type { INestApplicationContext } from '@nestjs/common';
import { readSide } from '../engine/entry/enter.js';
import type { SideInput } from '../engine/game-shapes.js';
import type { Game } from '../engine/game.js';
import { readShape } from '../engine/input/read-shape.js';
import { SIDES } from '../engine/side.js';
import { ImportService } from '../entrants/sheets/import.service.js';
import { openFile, type SheetFile } from '../entrants/sheets/sheet-file.js';
import { MAX_SHEET_LENGTH, type ImportOptions } from '../entrants/sheets/sheet.shapes.js';
import { MATCH_INPUT } from '../games/game.shapes.js';
import { findGame } from '../games/registry.js';
import { OPERATOR } from '../platform/caller.js';
import { StartupError } from '../platform/config/startup-error.js';
import { Database } from '../platform/database/database.js';
import { lookupFor } from '../platform/database/saved-lookup.js';
import { newSeed } from '../platform/seeds.js';
import { readBytes } from './files.js';
import {
  parseJson,
  planLocally,
  playAndPrint,
  playbookFlag,
  type PlayOptions,
  type SheetFlags,
} from './play.js';
import { printWarnings, readSheetFlags, withFaultsOf } from './sheet-commands.js';
import { countInFile, openTeamFile, requireWritable } from './team-file.js';
import { withServices } from './with-services.js';

type Paths = readonly [home: string, away: string];

/** The files are imported into a database in memory, so that they meet the API's own checks. */
const IN_MEMORY = { DATABASE_URL: 'sqlite::memory:' };

export function playTeams(paths: Paths, options: PlayOptions): Promise<void> {
  return withServices((app) => playIn(app, paths, options), IN_MEMORY);
}

/** The team or bot of a file, as a side in place. The file is only read, so it may be a workbook. */
export function sideInFile(path: string, game: Game, flags: SheetFlags): Promise<SideInput> {
  return withServices(async (app) => {
    const options = readSheetFlags({ ...flags, game: game.id });
    const open = async (): Promise<SheetFile> =>
      openFile(await readBytes(path, MAX_SHEET_LENGTH), options);
    const { side } = await importOne(app.get(ImportService), path, options, open);
    const lookup = lookupFor(app.get(Database), OPERATOR);
    const contest = { game, terms: game.recruiter.defaultTerms, lookup };
    const { name, color, lineup, playbook } = (await readSide(contest, side))!;
    return {
      name: name ?? undefined,
      color: color ?? undefined,
      ...game.recruiter.rosterOf(lineup),
      playbook,
    };
  }, IN_MEMORY);
}

async function playIn(
  app: INestApplicationContext,
  paths: Paths,
  options: PlayOptions,
): Promise<void> {
  const imports = app.get(ImportService);
  const reading = readSheetFlags(options);
  const home = await importOne(imports, paths[0], reading);
  const { game } = home;
  const away = await importOne(imports, paths[1], { ...reading, game });
  for (const path of paths) await requireWritable(path);

  const rules = options.rules === undefined ? undefined : parseJson('--rules', options.rules);
  const chosen = playbookFlag(findGame(game)!, '--playbook', options.playbook);
  const input = readShape(MATCH_INPUT, {
    game: {
      [game]: { home: { ...home.side, ...chosen }, away: { ...away.side, ...chosen }, rules },
    },
  });
  const saved = lookupFor(app.get(Database), OPERATOR);
  const match = await planLocally(input.game, options.seed ?? newSeed(), { saved });
  const { winner } = await playAndPrint(match, options);

  if (!match.countsForRecords || (await realpath(paths[0])) === (await realpath(paths[1]))) {
    console.error('This match counts for no record, so the files are unchanged.');
    return;
  }
  for (const [index, side] of SIDES.entries()) {
    await countInFile(paths[index]!, imports, { ...reading, game }, { side, winner });
  }
  console.error(`Updated the records in ${paths.join(' and ')}.`);
}

function importOne(
  imports: ImportService,
  path: string,
  options: ImportOptions,
  open = async (): Promise<SheetFile> => (await openTeamFile(path, options.charset)).file,
): Promise<{ game: string; side: { id: string } }> {
  return withFaultsOf(path, async () => {
    const sheet = imports.read(await open(), options);
    const entrants = await imports.store(OPERATOR, sheet, { onNamesake: 'duplicate' });
    printWarnings(path, sheet.warnings);
    if (entrants.length === 1) return { game: sheet.format.game, side: { id: entrants[0]!.id! } };
    throw new StartupError(
      `${path} holds ${entrants.length} teams or bots. To play, a file holds one.`,
    );
  });
}
