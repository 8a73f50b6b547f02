import { Injectable } from '@nestjs/common';
import type { SavedLookup } from '../../engine/entry/saved.js';
import type { Cells } from '../../engine/game-support.js';
import type { Caller } from '../../platform/caller.js';
import type { RecordView } from '../records/record.shapes.js';
import {
  GAME_COLUMN,
  PLAYBOOK_COLUMN,
  RECORD_COLUMNS,
  SAVED_ID_COLUMN,
  type Column,
} from './column.js';
import type { FaultList } from './fault-list.js';
import type { Warning } from './sheet.shapes.js';

export interface SheetRow {
  line: number;
  values: Cells;
}

/** A team or a bot as a sheet gives it. `line` is that of its first row. */
export interface SheetEntrant<Saved extends SavedEntrant = SavedEntrant> extends SheetRow {
  name: string;
  savedId: string | undefined;
  /** Whether its first row names the game, as an export's does. */
  statesGame: boolean;
  members: SheetRow[];
  warnings: Warning[];
  /** The saved one that it updates. */
  current?: Saved;
  /** Why `current` may be the wrong one. */
  doubt?: string;
}

export interface SavedEntrant {
  id: string;
  name: string;
  ownerId: string | null;
  programId: string | null;
  playbook: string;
  record: RecordView;
}

/** The part of an import that has one owner, as the game that stores its entrants sees it. */
export interface SheetImport<Saved extends SavedEntrant = SavedEntrant> {
  caller: Caller;
  /** Whose its entrants are, and all that it makes. */
  ownerId: string | null;
  /** It finds what they may be built from. */
  lookup: SavedLookup;
  /** It also finds the things of other owners, which may be built from the same. */
  wholeLookup: SavedLookup;
  /** The names of the columns that the sheet has. A missing column changes nothing that is saved. */
  columns: ReadonlySet<string>;
  entrants: readonly SheetEntrant<Saved>[];
  faults: FaultList;
  /** Whether the sheet is to be read as if nothing were saved. */
  standsAlone: boolean;
}

export interface SheetStore<Saved extends SavedEntrant> {
  /** Creates or updates an entrant and gives it as saved, or reports why not and gives nothing. */
  save(entrant: SheetEntrant<Saved>): Promise<Saved | undefined>;
}

/** How one game's saved entrants stand in a sheet. */
export interface SheetFormat<Saved extends SavedEntrant = SavedEntrant> {
  game: string;
  nameColumn: Column;
  /** What is said once of an entrant, on any of its rows. */
  entrantColumns: readonly Column[];
  /** What each row says of one member. Empty where an entrant is a single row. */
  memberColumns: readonly Column[];
  /** All that the caller may read. */
  saved(caller: Caller): Promise<Saved[]>;
  /** Works out whatever depends on the whole sheet, before its first entrant is stored. */
  prepare(context: SheetImport<Saved>): SheetStore<Saved> | Promise<SheetStore<Saved>>;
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
    ...format.entrantColumns.filter((column) => column !== PLAYBOOK_COLUMN),
    ...RECORD_COLUMNS,
    ...format.memberColumns,
    SAVED_ID_COLUMN,
    // Last, so that every other column is where earlier exports had it.
    PLAYBOOK_COLUMN,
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
