import { storeExamples } from '../app/examples.js';
import { ImportService } from '../entrants/sheets/import.service.js';
import {
  MAX_SHEET_LENGTH,
  type Change,
  type ImportOptions,
} from '../entrants/sheets/sheet.shapes.js';
import { operatorIn, type WorkspaceOption } from './access.js';
import { readBytes } from './files.js';
import { printWarnings, readSheetFlags, withFaultsOf } from './sheet-commands.js';
import { withServices } from './with-services.js';

/** Standard output has a line for each entrant, for scripts. The rest is for people. */
export async function importSheet(
  path: string,
  flags: ImportOptions & WorkspaceOption,
): Promise<void> {
  const options = readSheetFlags(flags);
  const bytes = await readBytes(path, MAX_SHEET_LENGTH);
  const report = await withServices(async (app) => {
    const caller = await operatorIn(app, flags.workspace);
    return withFaultsOf(path, () => app.get(ImportService).importFile(caller, bytes, options));
  });
  printWarnings(path, report.warnings);
  for (const { action, name, id, unchanged, changes, warnings } of report.entrants) {
    console.log(`${action}  ${name}  ${id ?? ''}`.trim());
    if (unchanged) console.error('  unchanged');
    for (const change of changes) console.error(`  ${describeChange(change)}`);
    printWarnings(path, warnings, name);
  }
  if (report.dryRun) console.log('This was a dry run: nothing was stored.');
}

function describeChange({ field, player, from, to }: Change): string {
  const subject = player === null ? field : `${field} (${player})`;
  return `${subject}: ${String(from ?? 'none')} -> ${String(to ?? 'none')}`;
}

export async function examples({ workspace }: WorkspaceOption): Promise<void> {
  const stored = await withServices(async (app) =>
    storeExamples(app, await operatorIn(app, workspace)),
  );
  for (const [game, names] of stored) {
    console.log(`${game}: ${names.length > 0 ? `stored ${names.join(', ')}` : 'already there'}.`);
  }
}
