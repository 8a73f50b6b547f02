import { quote } from '../../engine/input/fault.js';
import { byNameKey, nameKey, namesakes } from '../../engine/input/spelling.js';
import { GAME_COLUMN, SAVED_ID_COLUMN } from './column.js';
import type { SavedEntrant, SheetEntrant, SheetRow } from './sheet-format.js';

/**
 * Who is who in a sheet. Names that look alike are one team's or bot's, unless `savedId` tells
 * them apart, or each is saved just as it is spelt. A name finds only what the importer owns, or
 * for a key what no one does. Any other is found by its name and its `savedId` together.
 */
export class Roll {
  private readonly saved: Map<string, SavedEntrant[]>;
  private readonly byIdentity = new Map<string, SheetEntrant>();
  private readonly bySpelling = new Map<string, SheetEntrant>();

  constructor(
    saved: readonly SavedEntrant[],
    private readonly importerId: string | null,
  ) {
    this.saved = byNameKey(saved);
  }

  knows(name: string): boolean {
    return this.bySpelling.has(name) || this.savedLike(name).length > 0;
  }

  /** The entrant that a row belongs to, which is a new one on its first row. */
  enter(name: string, { line, values }: SheetRow): SheetEntrant {
    const savedId = values[SAVED_ID_COLUMN.name]?.toString() ?? this.bySpelling.get(name)?.savedId;
    const alike = this.savedLike(name);
    const isExact = alike.length > 1 && alike.some((one) => one.name === name);
    const identity = JSON.stringify([nameKey(name), savedId ?? (isExact && name)]);
    const entrant = this.byIdentity.get(identity) ?? {
      line,
      name,
      savedId,
      statesGame: GAME_COLUMN.name in values,
      values: {},
      members: [],
      warnings: [],
    };
    if (name !== entrant.name && this.bySpelling.get(name) !== entrant) {
      const message = `${quote(name)} was taken to be ${quote(entrant.name)} of line ${entrant.line}.`;
      entrant.warnings.push({ line, message });
    }
    this.byIdentity.set(identity, entrant);
    this.bySpelling.set(name, entrant);
    return entrant;
  }

  entrants(): SheetEntrant[] {
    return [...this.byIdentity.values()];
  }

  /** Sets each entrant's `current`, or its `doubt` where that would be a guess. */
  findSaved(entrants: readonly SheetEntrant[]): void {
    const inSheet = byNameKey(entrants);
    const claims = new Map<SavedEntrant, number>();
    for (const entrant of entrants) {
      const { line, name, savedId } = entrant;
      const alike = this.savedLike(name);
      const isToldApart = savedId !== undefined && inSheet.get(nameKey(name))!.length > 1;
      const byId = (this.saved.get(nameKey(name)) ?? []).filter(({ id }) => id === savedId);
      const byName = namesakes(alike, name).filter((one) => !isToldApart || one.name === name);
      const [current, ...twins] = byId.length > 0 ? byId : byName;
      if (!current) continue;
      entrant.current = current;
      if (twins.length > 0) {
        entrant.doubt = `${twins.length + 1} saved ones are called ${quote(name)}. Rename all but one, or give its id in a savedId column.`;
      } else if (claims.has(current)) {
        entrant.doubt = `${quote(name)} is already on line ${claims.get(current)!}.`;
      }
      claims.set(current, line);
    }
  }

  private savedLike(name: string): SavedEntrant[] {
    return (this.saved.get(nameKey(name)) ?? []).filter(
      ({ ownerId }) => ownerId === this.importerId,
    );
  }
}
