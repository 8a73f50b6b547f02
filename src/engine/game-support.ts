// What the service needs of a game beyond playing it.
import type { SearchSupport } from './build-space.js';
import type { Recruiter } from './entry/recruiter.js';
import type { SavedLookup } from './entry/saved.js';
import type { GameShapes, Tables } from './game-shapes.js';
import type { NamedShape } from './input/fields.js';

/** A row's filled cells, by the names of their columns. */
export type Cells = Partial<Record<string, string | number | boolean>>;

/** What a game whose sides are teams adds, so that those can be saved and stand in sheets. */
export interface TeamSupport<Roster = object> {
  /** A stored member. A side's list of members has the same fields, and a sheet those columns. */
  member: NamedShape;
  /** The roster as it is stored, and the ids of the saved things in it. No budget applies yet. */
  check(roster: Roster, lookup: SavedLookup): CheckedRoster | Promise<CheckedRoster>;
  /** From a stored member to its cells, and back. Needed only where those differ from its fields. */
  rows?: Record<'write' | 'read', (member: Cells, lookup: SavedLookup) => Promise<Cells>>;
}

export interface CheckedRoster {
  roster: object;
  uses: string[];
}

/** A number that makes a player or a part of a bot, as the catalogue lists it. */
export interface Attribute {
  name: string;
  description: string;
  part: string | null;
  default: number;
  min: number;
  max: number;
  step: number | null;
  pointsPerStep: number;
}

/** Things that can be chosen, by their names. */
export type Choices = Readonly<Record<string, { description: string; details?: object }>>;

/** All that a game says of itself as plain data. */
export interface Listing {
  title: string;
  description: string;
  /** A sheet of teams or bots for a new installation. */
  examples?: string;
  catalogue?: Partial<
    Record<'roles' | 'tactics' | 'classes' | 'abilities' | 'abilityTerms' | 'playbooks', Choices>
  > & {
    attributes?: Attribute[];
  };
  /** The table of its saved sides, if it has any. `team` makes it "teams". */
  savedIn?: string;
  /** True if a match between equals favours neither side. Otherwise ratings allow for the side. */
  hasFairSides?: boolean;
}

/** How a game is played in a league. */
export interface LeagueSupport<Rules = object> {
  /** What a new league starts from, as an input gives them: any two legal sides meet fairly. */
  rules: Rules;
  /** How often two entries meet each way round. A game of long matches can afford few. */
  matchesPerSide: number;
}

/** All that `defineGame` works out from a game's tables, or types by them. */
export interface GameSupport {
  fields: Tables;
  shapes: GameShapes;
  eventTypes: string[];
  recruiter: Recruiter;
  team?: TeamSupport;
  search?: SearchSupport;
  league: LeagueSupport;
}
