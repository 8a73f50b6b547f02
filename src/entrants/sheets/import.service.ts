import { Injectable } from '@nestjs/common';
import { quote } from '../../engine/input/fault.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import { namesakes } from '../../engine/input/spelling.js';
import type { Caller } from '../../platform/caller.js';
import { Database } from '../../platform/database/database.js';
import { lookupFor } from '../../platform/database/saved-lookup.js';
import { lockWorkspace } from '../../platform/database/workspace.entity.js';
import { decodeText } from '../../platform/decode-text.js';
import { Records } from '../records/records.js';
import { groupEntrants, recordOf } from './group-entrants.js';
import { readSheet, type Sheet } from './read-sheet.js';
import { SheetFormats, type SheetImport } from './sheet-format.js';
import type {
  EntrantImportView,
  ImportedEntrantView,
  ImportEntrantsInput,
} from './sheet.shapes.js';

/** Thrown to roll back a dry run, which goes through every real check by really storing. */
class Rehearsed extends Error {
  constructor(readonly entrants: ImportedEntrantView[]) {
    super('The dry run is over.');
  }
}

@Injectable()
export class ImportService {
  constructor(
    private readonly database: Database,
    private readonly formats: SheetFormats,
    private readonly records: Records,
  ) {}

  read(text: string, game?: string): Sheet {
    return readSheet(text, this.formats.all, game);
  }

  async import(caller: Caller, input: ImportEntrantsInput): Promise<EntrantImportView> {
    const { game, dryRun = false } = input;
    const sheet = this.read(textOf(input), game);
    const entrants = await (dryRun ? this.rehearse(caller, sheet) : this.store(caller, sheet));
    return { game: sheet.format.game, dryRun, entrants };
  }

  /** All or nothing. `onNamesake` says what becomes of an entrant whose name is already saved. */
  store(
    caller: Caller,
    sheet: Sheet,
    onNamesake: 'update' | 'skip' | 'duplicate' = 'update',
  ): Promise<ImportedEntrantView[]> {
    const { format, faults } = sheet;
    const entrants = groupEntrants(sheet);
    const columns = new Set(sheet.columns.flatMap((column) => column?.name ?? []));
    const context: SheetImport = {
      caller,
      columns,
      entrants,
      faults,
      lookup: lookupFor(this.database, caller),
    };

    return this.database.write(async (manager) => {
      await lockWorkspace(manager, caller.workspaceId);
      const saved = onNamesake === 'duplicate' ? [] : await format.saved(caller);
      const imported: ImportedEntrantView[] = [];
      for (const entrant of entrants) {
        const { line, name } = entrant;
        const [current, ...twins] = namesakes(saved, name);
        if (current && onNamesake === 'skip') continue;
        if (twins.length > 0) {
          const message = `${twins.length + 1} saved ones are called ${quote(name)}. Rename all but one.`;
          faults.add(line, format.nameColumn.name, message);
        }
        const record = recordOf(entrant, faults);
        const id = await format.store(entrant, current, context);
        if (id === undefined || faults.count > 0) continue;
        if (record) await this.records.set(id, record);
        imported.push({ id, name, line, action: current ? 'UPDATED' : 'CREATED' });
      }
      faults.refuseIfAny();
      return imported;
    });
  }

  private async rehearse(caller: Caller, sheet: Sheet): Promise<ImportedEntrantView[]> {
    try {
      return await this.database.write(async () => {
        throw new Rehearsed(await this.store(caller, sheet));
      });
    } catch (error) {
      if (!(error instanceof Rehearsed)) throw error;
      return error.entrants.map((entrant) =>
        entrant.action === 'CREATED' ? { ...entrant, id: null } : entrant,
      );
    }
  }
}

function textOf({ text, base64 }: ImportEntrantsInput): string {
  if (text !== undefined && base64 === undefined) return text;
  if (base64 === undefined || text !== undefined) {
    throw InvalidInput.at('', 'Give the sheet as exactly one of text and base64.');
  }
  if (!/^[\w+/-]*={0,2}$/.test(base64.replace(/\s/g, '')))
    throw InvalidInput.at('base64', 'Must be base64.');
  return decodeText(Buffer.from(base64, 'base64'));
}
