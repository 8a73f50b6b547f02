import { realpath } from 'node:fs/promises';
import type { INestApplicationContext } from '@nestjs/common';
import { readShape } from '../engine/input/read-shape.js';
import { SIDES } from '../engine/side.js';
import { ImportService } from '../entrants/sheets/import.service.js';
import type { ImportOptions } from '../entrants/sheets/sheet.shapes.js';
import { MATCH_INPUT } from '../games/game.shapes.js';
import { OPERATOR } from '../platform/caller.js';
import { StartupError } from '../platform/config/startup-error.js';
import { Database } from '../platform/database/database.js';
import { lookupFor } from '../platform/database/saved-lookup.js';
import { parseJson, playAndPrint, type PlayOptions } from './play.js';
import { printWarnings, readSheetFlags, withFaultsOf } from './sheet-commands.js';
import { countInFile, openTeamFile, requireWritable } from './team-file.js';
import { withServices } from './with-services.js';

type Paths = readonly [home: string, away: string];

/** The files are imported into a database in memory, so that they meet the API's own checks. */
export function playTeams(paths: Paths, options: PlayOptions): Promise<void> {
  return withServices((app) => playIn(app, paths, options), { DATABASE_URL: 'sqlite::memory:' });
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
  const input = readShape(MATCH_INPUT, {
    game: { [game]: { home: home.side, away: away.side, rules } },
  });
  const { winner, countsForRecords } = await playAndPrint(
    input,
    lookupFor(app.get(Database), OPERATOR),
    options,
  );

  if (!countsForRecords || (await realpath(paths[0])) === (await realpath(paths[1]))) {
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
): Promise<{ game: string; side: { id: string | null } }> {
  return withFaultsOf(path, async () => {
    const { file } = await openTeamFile(path, options.charset);
    const sheet = imports.read(file, options);
    const entrants = await imports.store(OPERATOR, sheet, { onNamesake: 'duplicate' });
    printWarnings(path, sheet.warnings);
    if (entrants.length === 1) return { game: sheet.format.game, side: { id: entrants[0]!.id } };
    throw new StartupError(
      `${path} holds ${entrants.length} teams or bots. To play, a file holds one.`,
    );
  });
}
