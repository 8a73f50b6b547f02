import type { INestApplicationContext } from '@nestjs/common';
import { storeExampleClasses } from '../entrants/abilities/example-classes.js';
import { ImportService } from '../entrants/sheets/import.service.js';
import { openText } from '../entrants/sheets/sheet-file.js';
import { SheetFormats } from '../entrants/sheets/sheet-format.js';
import { GAMES } from '../games/registry.js';
import { OPERATOR } from '../platform/caller.js';
import { Database } from '../platform/database/database.js';
import { RunEntity } from '../runs/life-cycle/model/run.entity.js';

/** Stores each game's example teams, bots and classes, but for names that are taken. Gives the new names by game. */
export async function storeExamples(
  app: INestApplicationContext,
  caller = OPERATOR,
): Promise<Map<string, string[]>> {
  const imports = app.get(ImportService);
  const stored = new Map<string, string[]>();
  for (const { id, title, examples } of GAMES) {
    if (examples === undefined) continue;
    const sheet = imports.read(openText(examples), { game: id });
    const entrants = await imports.store(caller, sheet, { onNamesake: 'skip' });
    stored.set(
      title,
      entrants.map(({ name }) => name),
    );
  }
  const classes = await storeExampleClasses(app, caller);
  stored.get(classes.gameTitle)!.push(...classes.names);
  return stored;
}

/**
 * Stores the examples the first time that an empty SQLite database is served. The file's
 * `user_version` remembers that, so that examples which were deleted stay away.
 */
export function storeExamplesOnFirstStart(app: INestApplicationContext): Promise<void> {
  return app.get(Database).write(async (manager) => {
    const [pragma] = await manager.query<{ user_version: number }[]>('PRAGMA user_version');
    if (pragma?.user_version !== 0) return;
    await manager.query('PRAGMA user_version = 1');
    for (const format of app.get(SheetFormats).all) {
      if ((await format.saved(OPERATOR)).length > 0) return;
    }
    if (!(await manager.exists(RunEntity))) await storeExamples(app);
  });
}
