import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import type { Caller } from '../../platform/caller.js';
import { Database } from '../../platform/database/database.js';
import { lookupFor } from '../../platform/database/saved-lookup.js';
import { lockWorkspace } from '../../platform/database/workspace.entity.js';
import { Records } from '../records/records.js';
import { groupEntrants } from './group-entrants.js';
import { readSheet, type Sheet } from './read-sheet.js';
import { reportOn } from './report.js';
import { openFile, openText, type SheetFile } from './sheet-file.js';
import { SheetFormats } from './sheet-format.js';
import { recordUpdate } from './sheet-record.js';
import type {
  EntrantImportView,
  ImportedEntrantView,
  ImportEntrantsInput,
  ImportOptions,
} from './sheet.shapes.js';
import type { Table } from './table.js';

interface StoreOptions {
  /** What becomes of an entrant whose name is already saved. */
  onNamesake?: 'update' | 'skip' | 'duplicate';
  keepRecords?: boolean;
}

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

  read<Found extends Table>(file: SheetFile<Found>, options: ImportOptions): Sheet<Found> {
    return readSheet(file, this.formats.all, options);
  }

  async import(caller: Caller, input: ImportEntrantsInput): Promise<EntrantImportView> {
    const { text, base64 } = input;
    if (text !== undefined && base64 === undefined) return this.run(caller, openText(text), input);
    if (base64 === undefined || text !== undefined) {
      throw InvalidInput.at('', 'Give the sheet as exactly one of text and base64.');
    }
    if (!/^[\w+/-]*={0,2}$/.test(base64.replace(/\s/g, '')))
      throw InvalidInput.at('base64', 'Must be base64.');
    return this.importFile(caller, Buffer.from(base64, 'base64'), input);
  }

  async importFile(
    caller: Caller,
    bytes: Buffer,
    options: ImportOptions,
  ): Promise<EntrantImportView> {
    return this.run(caller, await openFile(bytes, options), options);
  }

  /** All or nothing. */
  store(
    caller: Caller,
    sheet: Sheet,
    { onNamesake = 'update', keepRecords = false }: StoreOptions,
  ): Promise<ImportedEntrantView[]> {
    const { format, faults } = sheet;
    const columns = new Set(sheet.columns.flatMap((column) => column?.name ?? []));
    const lookup = lookupFor(this.database, caller);
    const standsAlone = onNamesake === 'duplicate';

    return this.database.write(async (manager) => {
      await lockWorkspace(manager, caller.workspaceId);
      const entrants = groupEntrants(sheet, standsAlone ? [] : await format.saved(caller)).filter(
        ({ current }) => !current || onNamesake !== 'skip',
      );
      const context = { caller, columns, entrants, faults, lookup, standsAlone };
      const store = await format.prepare(context);
      const imported: ImportedEntrantView[] = [];
      for (const entrant of entrants) {
        // SQLite answers within the event loop's turn, so a long sheet would hog it.
        await nextTurn();
        if (entrant.doubt) faults.add(entrant.line, format.nameColumn.name, entrant.doubt);
        const counts = recordUpdate(entrant, keepRecords, faults);
        const stored = await store.save(entrant);
        if (!stored || faults.count > 0) continue;
        if (Object.keys(counts).length > 0) await this.records.set(stored.id, counts);
        const record = { ...(entrant.current ?? stored).record, ...counts };
        imported.push(await reportOn(entrant, { ...stored, record }, format, lookup));
      }
      faults.refuseIfAny();
      return imported;
    });
  }

  private async run(
    caller: Caller,
    file: SheetFile,
    options: ImportOptions,
  ): Promise<EntrantImportView> {
    const { dryRun = false, keepRecords } = options;
    const sheet = this.read(file, options);
    const store = (): Promise<ImportedEntrantView[]> => this.store(caller, sheet, { keepRecords });
    const entrants = await (dryRun ? this.rehearse(store) : store());
    return { game: sheet.format.game, dryRun, entrants, warnings: sheet.warnings };
  }

  private async rehearse(
    store: () => Promise<ImportedEntrantView[]>,
  ): Promise<ImportedEntrantView[]> {
    try {
      return await this.database.write(async () => {
        throw new Rehearsed(await store());
      });
    } catch (error) {
      if (!(error instanceof Rehearsed)) throw error;
      return error.entrants.map((entrant) =>
        entrant.action === 'CREATED' ? { ...entrant, id: null } : entrant,
      );
    }
  }
}
