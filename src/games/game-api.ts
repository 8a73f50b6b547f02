import type { Type } from '@nestjs/common';
import type { Game, Lineup } from '../engine/game.js';
import type { Fault } from '../engine/input/fault.js';
import type { Random } from '../engine/random.js';
import type { SideKey } from '../engine/side.js';
import type { CatalogueEntry } from '../entrants/catalogue/game.shapes.js';
import type { SavedEntity } from '../entrants/saved/saved.entity.js';
import type { Values } from '../entrants/sheets/column.js';
import type { SideInput } from '../entrants/sides/side.shapes.js';
import type { SavedLookup } from '../platform/database/saved-lookup.js';

/** A saved team or bot, in the form in which a side is given in place. */
export interface SavedSide<Roster> extends Lineup {
  roster: Roster;
}

/** The row of a saved team or bot. */
export type SavedSideRow = SavedEntity & Pick<Lineup, 'color'>;

/** A roster made ready to play. */
export interface Enlistment<Squad> {
  /** The game's own part of its lineup. */
  squad: Squad;
  /** The saved members whose records the match counts for. */
  memberIds: string[];
}

/** What a squad uses of its game's budget, and why it cannot play under given rules. */
export interface Appraisal {
  cost: number | null;
  points: number | null;
  faults: Fault[];
}

/**
 * How a game turns what callers send into a match's config. A `Roster` is a side as given in place,
 * a `Squad` is the same with everything looked up, and `Terms` are the rules with their defaults.
 * Each method refuses bad input by throwing `InvalidInput`, with paths relative to what it read.
 */
export interface Recruiter<Roster = object, RulesInput = object, Terms = unknown, Squad = object> {
  /** The fields that give a side in place. */
  rosterFields: readonly string[];
  /** Whether a side that gives nothing is the game's default entrant, and not a mistake. */
  hasDefaultSide?: boolean;
  terms(rules: Partial<RulesInput>, lookup: SavedLookup): Terms | Promise<Terms>;
  /** Whether matches can be rated. Needed only where that is more than equalling the defaults. */
  isDefault?(terms: Terms): boolean;
  saved(id: string, lookup: SavedLookup): Promise<SavedSide<Roster>>;
  /** `opponent` is null if there is none, or if it is random too. Paths start at `rules`. */
  draw(terms: Terms, opponent: Squad | null, random: Random): Roster;
  enlist(
    roster: Roster,
    terms: Terms,
    lookup: SavedLookup,
  ): Enlistment<Squad> | Promise<Enlistment<Squad>>;
  /** The squad as a side that can be sent back in place. Needed only where it is not one already. */
  rosterOf?(squad: Squad): Roster;
  appraise(squad: Squad, terms: Terms): Appraisal;
  /** Checks the sides against each other, and gives the engine's rules, which follow from the terms. */
  settle(
    squads: Record<SideKey, Squad>,
    terms: Terms,
  ): { rules: unknown; countsForRecords: boolean };
}

/** Turns a stored member into the cells of its row in a sheet, and back. */
export interface MemberRows {
  write(member: Values, lookup: SavedLookup): Promise<Values>;
  read(cells: Values, lookup: SavedLookup): Promise<Values>;
}

/** What a game whose sides are teams adds, so that those can be saved. */
export interface TeamSupport<Roster = object> {
  input: Type;
  view: Type;
  /** Needed only where a member's cells differ from its fields. */
  rows?: MemberRows;
  /** The roster as it is stored, and the ids of the saved things in it. No budget applies yet. */
  check(
    roster: Roster,
    lookup: SavedLookup,
  ): { roster: Roster; uses: string[] } | Promise<{ roster: Roster; uses: string[] }>;
}

/** What a game whose engine has a `space` adds, so that it can be searched. */
export interface SearchSupport<Options = object, Terms = unknown, Squad = object> {
  /** The matches that give a good answer in a minute or two on a small machine. */
  defaultTrials: number;
  /** The game's own fields in a search's input. */
  fields: Record<string, PropertyDecorator>;
  /** The field to blame if the space's builds cannot play, where that is not `rules`. */
  faultPath?: string;
  /** Whether its space has a `mixer`. */
  hasArena?: boolean;
  /** What the engine makes the space from. Refuses options that would leave that empty. */
  scope(options: Options, terms: Terms, opponents: Squad[]): object;
}

/** What it takes to play a game from an input. It loads no Nest, TypeORM or Node. */
export interface PlayableGame {
  engine: Game;
  recruiter: Recruiter;
}

/** Everything that the service knows of a game. Features reach games only through this. */
export interface GameApi extends PlayableGame {
  title: string;
  description: string;
  /** Its own routes and tables, if it has any. */
  module?: Type;
  entities?: Type[];
  sideInput: Type<SideInput>;
  rulesInput: Type;
  team?: TeamSupport;
  search?: SearchSupport;
  /** Where its saved sides are, if they are not teams. */
  sideEntity?: Type<SavedSideRow>;
  /** A shape for each type of event. */
  events: ReadonlyMap<string, Type>;
  statistics: Type;
  catalogue: CatalogueEntry;
  /** A sheet of teams or bots for a new installation. */
  examples: string;
}
