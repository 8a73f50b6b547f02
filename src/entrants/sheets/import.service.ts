import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { quote } from '../../engine/input/fault.js';
import type { Caller } from '../../platform/caller.js';
import { Database } from '../../platform/database/database.js';
import { lookupFor, type WorkspaceLookup } from '../../platform/database/saved-lookup.js';
import { lockWorkspace } from '../../platform/database/workspace.entity.js';
import { mayChange } from '../../platform/saved-rights.js';
import { Records } from '../records/records.js';
import { OwnedThings } from '../saved/owned-things.js';
import { groupEntrants } from './group-entrants.js';
import { readSheet, type Sheet } from './read-sheet.js';
import { reportOn } from './report.js';
import { openFile, openGiven, type SheetFile } from './sheet-file.js';
import {
  SheetFormats,
  type SavedEntrant,
  type SheetEntrant,
  type SheetImport,
  type SheetStore,
} from './sheet-format.js';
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
    private readonly owned: OwnedThings,
  ) {}

  read<Found extends Table>(file: SheetFile<Found>, options: ImportOptions): Sheet<Found> {
    return readSheet(file, this.formats.all, options);
  }

  async import(caller: Caller, input: ImportEntrantsInput): Promise<EntrantImportView> {
    return this.run(caller, await openGiven(input), input);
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
    const standsAlone = onNamesake === 'duplicate';
    const lookup = lookupFor(this.database, caller);

    const storeAll = async (): Promise<ImportedEntrantView[]> => {
      const saved = standsAlone ? [] : await format.saved(caller);
      const entrants = changeable(caller, sheet, groupEntrants(sheet, saved, caller.userId)).filter(
        ({ current }) => !current || onNamesake !== 'skip',
      );
      const stores = await prepare(sheet, entrants, { caller, standsAlone }, lookup);
      const imported: ImportedEntrantView[] = [];
      for (const entrant of entrants) {
        // SQLite answers within the event loop's turn, so a long sheet would hog it.
        await nextTurn();
        if (entrant.doubt) faults.add(entrant.line, format.nameColumn.name, entrant.doubt);
        const counts = recordUpdate(entrant, keepRecords, faults);
        const ownerId = ownerAfter(caller, entrant);
        const stored = await stores.get(ownerId)!.save(entrant);
        if (!stored || faults.count > 0) continue;
        if (Object.keys(counts).length > 0) await this.records.set(stored.id, counts);
        const record = { ...(entrant.current ?? stored).record, ...counts };
        imported.push(
          await reportOn(entrant, { ...stored, record }, format, lookup.ofOwner(ownerId)),
        );
      }
      faults.refuseIfAny();
      return imported;
    };
    return this.database.write(async (manager) => {
      await lockWorkspace(manager, caller.workspaceId);
      return this.owned.withinLimit(caller.userId, storeAll);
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

function ownerAfter({ userId }: Caller, { current }: SheetEntrant): string | null {
  return current ? current.ownerId : userId;
}

/** A user's export also holds what has no owner. Its import passes over those, and says so. */
function changeable(caller: Caller, { warnings }: Sheet, entrants: SheetEntrant[]): SheetEntrant[] {
  return entrants.filter(({ line, name, current }) => {
    if (!current || mayChange(caller, current)) return true;
    const message = `${quote(name)} is not yours, so it was passed over. For a copy of your own, rename it.`;
    warnings.push({ line, message });
    return false;
  });
}

/** A store for each owner, since what a name means and what may change depend on whose a row is. */
async function prepare(
  { format, faults, columns: found }: Sheet,
  all: readonly SheetEntrant[],
  { caller, standsAlone }: Pick<SheetImport, 'caller' | 'standsAlone'>,
  wholeLookup: WorkspaceLookup,
): Promise<Map<string | null, SheetStore<SavedEntrant>>> {
  const columns = new Set(found.flatMap((column) => column?.name ?? []));
  const shared = { caller, columns, faults, standsAlone, wholeLookup };
  const stores = new Map<string | null, SheetStore<SavedEntrant>>();
  for (const ownerId of new Set(all.map((entrant) => ownerAfter(caller, entrant)))) {
    await nextTurn();
    const entrants = all.filter((entrant) => ownerAfter(caller, entrant) === ownerId);
    const lookup = wholeLookup.ofOwner(ownerId);
    stores.set(ownerId, await format.prepare({ ...shared, ownerId, entrants, lookup }));
  }
  return stores;
}
