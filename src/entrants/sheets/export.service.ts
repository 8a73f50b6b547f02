import { Injectable } from '@nestjs/common';
import type { SavedRow } from '../../engine/entry/saved.js';
import { quote } from '../../engine/input/fault.js';
import { byNameKey, nameKey } from '../../engine/input/spelling.js';
import { findGame } from '../../games/registry.js';
import type { Caller } from '../../platform/caller.js';
import { batchReader } from '../../platform/database/batch-reader.js';
import { Database } from '../../platform/database/database.js';
import { lookupFor } from '../../platform/database/saved-lookup.js';
import { DomainError } from '../../platform/errors/domain-error.js';
import { oncePer } from '../../platform/once.js';
import { mayRead } from '../../platform/saved-rights.js';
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
  /** The files of one list share their look-ups. */
  private readonly writeFile = batchReader((requests: readonly FileRequest[]) => {
    const writerOf = oncePer((caller: Caller) =>
      oncePer((game: string) => this.writerFor(caller, game)),
    );
    return Promise.all(
      requests.map(async ({ caller, game, entrant }) => (await writerOf(caller)(game))([entrant])),
    );
  });

  constructor(
    private readonly database: Database,
    private readonly formats: SheetFormats,
  ) {}

  /** The file of one team or bot. */
  async file(request: FileRequest): Promise<string> {
    const { caller, entrant } = request;
    if (mayRead(caller, entrant)) return this.writeFile(request);
    const message = `${quote(entrant.name)} belongs to another user, so its file is withheld.`;
    throw new DomainError('FORBIDDEN', message);
  }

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
      // A key without MANAGE exports things that its lookup does not find.
      const inFile = byNameKey(entrants);
      const hasNamesake = ({ id, name }: SavedEntrant): boolean =>
        [alike, inFile].some((named) => named.get(nameKey(name))?.some((one) => one.id !== id));
      const described = entrants.map(async (entrant) => ({
        ...entrant,
        // By its name alone, the caller's import would find another, or none.
        needsId: entrant.ownerId !== caller.userId || hasNamesake(entrant),
        ...(await format.describe(entrant, lookup.ofOwner(entrant.ownerId))),
      }));
      return writeSheet(format, await Promise.all(described));
    };
  }
}
