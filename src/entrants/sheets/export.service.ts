import { Injectable } from '@nestjs/common';
import type { SavedRow } from '../../engine/entry/saved.js';
import { byNameKey, nameKey } from '../../engine/input/spelling.js';
import { findGame } from '../../games/registry.js';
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

type Writer = (entrants: SavedEntrant[]) => Promise<string>;

@Injectable()
export class ExportService {
  /** The file of one team or bot. Those of one list share their look-ups. */
  readonly file = batchReader((requests: readonly FileRequest[]) => {
    const writers = new Map<string, Promise<Writer>>();
    return Promise.all(
      requests.map(async ({ caller, game, entrant }) => {
        const key = `${caller.workspaceId} ${game}`;
        if (!writers.has(key)) writers.set(key, this.writerFor(caller, game));
        return (await writers.get(key)!)([entrant]);
      }),
    );
  });

  constructor(
    private readonly database: Database,
    private readonly formats: SheetFormats,
  ) {}

  async all(caller: Caller, game: string): Promise<string> {
    const newestFirst = await this.formats.of(game).saved(caller);
    return (await this.writerFor(caller, game))(newestFirst.toReversed());
  }

  private async writerFor(caller: Caller, game: string): Promise<Writer> {
    const format = this.formats.of(game);
    const lookup = lookupFor(this.database, caller);
    const saved = await lookup.all<SavedRow & { game?: string }>(findGame(game)!.savedIn!);
    const alike = byNameKey(saved.filter((row) => (row.game ?? game) === game));
    return async (entrants) => {
      const described = entrants.map(async (entrant) => ({
        ...entrant,
        hasNamesake: alike.get(nameKey(entrant.name))?.some(({ id }) => id !== entrant.id) ?? false,
        ...(await format.describe(entrant, lookup)),
      }));
      return writeSheet(format, await Promise.all(described));
    };
  }
}
