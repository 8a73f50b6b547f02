import { storeExamples } from '../app/examples.js';
import { readShape } from '../engine/input/read-shape.js';
import { ImportService } from '../entrants/sheets/import.service.js';
import {
  ImportEntrantsInput,
  MAX_SHEET_LENGTH,
  type ImportOptions,
} from '../entrants/sheets/sheet.shapes.js';
import { operatorIn, type WorkspaceOption } from './access.js';
import { readText } from './files.js';
import { withServices } from './with-services.js';

export async function importSheet(
  path: string,
  { workspace, ...options }: ImportOptions & WorkspaceOption,
): Promise<void> {
  const input = readShape(ImportEntrantsInput, {
    ...options,
    text: await readText(path, MAX_SHEET_LENGTH),
  });
  const { entrants, dryRun } = await withServices(async (app) =>
    app.get(ImportService).import(await operatorIn(app, workspace), input),
  );
  for (const { action, name, id } of entrants)
    console.log(`${action}  ${name}  ${id ?? ''}`.trim());
  if (dryRun) console.log('This was a dry run: nothing was stored.');
}

export async function examples({ workspace }: WorkspaceOption): Promise<void> {
  const stored = await withServices(async (app) =>
    storeExamples(app, await operatorIn(app, workspace)),
  );
  for (const [game, names] of stored) {
    console.log(`${game}: ${names.length > 0 ? `stored ${names.join(', ')}` : 'already there'}.`);
  }
}
