import { OPERATOR } from '../platform/caller.js';
import { readInput } from '../platform/shapes/read-input.js';
import { ImportService } from '../sheets/import.service.js';
import {
  ImportEntrantsInput,
  MAX_SHEET_LENGTH,
  type ImportOptions,
} from '../sheets/sheet.shapes.js';
import { readText } from './files.js';
import { withServices } from './with-services.js';

export async function importSheet(path: string, options: ImportOptions): Promise<void> {
  const input = readInput(ImportEntrantsInput, {
    ...options,
    text: await readText(path, MAX_SHEET_LENGTH),
  });
  const { entrants, dryRun } = await withServices((app) =>
    app.get(ImportService).import(OPERATOR, input),
  );
  for (const { action, name, id } of entrants)
    console.log(`${action}  ${name}  ${id ?? ''}`.trim());
  if (dryRun) console.log('This was a dry run: nothing was stored.');
}
