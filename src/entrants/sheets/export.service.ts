import { Injectable } from '@nestjs/common';
import type { SavedLookup } from '../../engine/entry/saved.js';
import type { Caller } from '../../platform/caller.js';
import { batchReader } from '../../platform/database/batch-reader.js';
import { Database } from '../../platform/database/database.js';
import { lookupFor } from '../../platform/database/saved-lookup.js';
import { SheetFormats, type SavedEntrant } from './sheet-format.js';
import { writeSheet } from './write-sheet.js';

interface FileRequest {
  caller: Caller;
  game: string;
  entrant: SavedEntrant;
}

@Injectable()
export class ExportService {
  /** The file of one team or bot. Those of one list share their look-ups. */
  readonly file = batchReader((requests: readonly FileRequest[]) => {
    const lookups = new Map(
      requests.map(({ caller }) => [caller, lookupFor(this.database, caller)]),
    );
    return Promise.all(
      requests.map(({ caller, game, entrant }) =>
        this.write(game, [entrant], lookups.get(caller)!),
      ),
    );
  });

  constructor(
    private readonly database: Database,
    private readonly formats: SheetFormats,
  ) {}

  async all(caller: Caller, game: string): Promise<string> {
    const newestFirst = await this.formats.of(game).saved(caller);
    return this.write(game, newestFirst.toReversed(), lookupFor(this.database, caller));
  }

  private async write(
    game: string,
    entrants: SavedEntrant[],
    lookup: SavedLookup,
  ): Promise<string> {
    const format = this.formats.of(game);
    const described = entrants.map(async (entrant) => ({
      ...entrant,
      ...(await format.describe(entrant, lookup)),
    }));
    return writeSheet(format, await Promise.all(described));
  }
}
