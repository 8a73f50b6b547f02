import { Injectable } from '@nestjs/common';
import type { SavedLookup } from '../../engine/entry/saved.js';
import type { Cells } from '../../engine/game-support.js';
import type { Caller } from '../../platform/caller.js';
import type { RecordView } from '../records/record.shapes.js';
import { GAME_COLUMN, RECORD_COLUMNS, type Column } from './column.js';
import type { FaultList } from './fault-list.js';

export interface SheetRow {
  line: number;
  values: Cells;
}

/** A team or a bot as a sheet gives it. `line` is that of its first row. */
export interface SheetEntrant extends SheetRow {
  name: string;
  members: SheetRow[];
}

export interface SavedEntrant {
  id: string;
  name: string;
  record: RecordView;
}

/** One import, as the game that stores its entrants sees it. */
export interface SheetImport {
  caller: Caller;
  lookup: SavedLookup;
  /** The names of the columns that the sheet has. A missing column changes nothing that is saved. */
  columns: ReadonlySet<string>;
  entrants: readonly SheetEntrant[];
  faults: FaultList;
}

/** How one game's saved entrants stand in a sheet. */
export interface SheetFormat<Saved extends SavedEntrant = SavedEntrant> {
  game: string;
  nameColumn: Column;
  /** What is said once of an entrant, on any of its rows. */
  entrantColumns: readonly Column[];
  /** What each row says of one member. Empty where an entrant is a single row. */
  memberColumns: readonly Column[];
  saved(caller: Caller): Promise<Saved[]>;
  /** Creates or updates the entrant and gives its id, or reports why not and gives nothing. */
  store(
    entrant: SheetEntrant,
    current: Saved | undefined,
    context: SheetImport,
  ): Promise<string | undefined>;
  describe(saved: Saved, lookup: SavedLookup): Described | Promise<Described>;
}

export interface Described {
  values: Cells;
  members: Cells[];
}

/** Every column of a format, in the order of an export. */
export function allColumns(format: SheetFormat): Column[] {
  return [
    format.nameColumn,
    GAME_COLUMN,
    ...format.entrantColumns,
    ...RECORD_COLUMNS,
    ...format.memberColumns,
  ];
}

@Injectable()
export class SheetFormats {
  readonly all: SheetFormat[] = [];

  register(format: SheetFormat): void {
    this.all.push(format);
  }

  of(game: string): SheetFormat {
    const format = this.all.find((candidate) => candidate.game === game);
    if (!format) throw new Error(`No sheet format is registered for "${game}".`);
    return format;
  }
}
