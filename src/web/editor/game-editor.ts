import type { FunctionComponent } from 'preact';
import type { Schemas } from '../api/api.js';
import type { SavedEntrant } from '../api/saved-entrants.js';
import type { Appraisal, Rules, SideInput } from '../api/sides.js';

export interface SummaryProps<Side, Kit> {
  kit: Kit;
  /** Given in place, with nothing left to a `size`. */
  value: Side;
}

export interface FieldsProps<Side, Kit> {
  kit: Kit;
  /** Where the side stands in the request. */
  path: string;
  /** The match's rules with their defaults. Absent for a side that is being saved for any match. */
  rules?: Rules;
  value: Side;
  /** The side as the API last spelt it out, and whether that was for this `value`. */
  speltOut?: { side: Side; isCurrent: boolean };
  onChange: (value: Side) => void;
}

export interface Budget {
  unit: string;
  /** Unknown until the API has read the side. */
  spent?: number | null;
  limit?: number;
}

/** How a game's sides are saved. */
export interface Store<Side = SideInput> {
  list: (signal?: AbortSignal) => Promise<SavedEntrant[]>;
  /** Where the side's own fields stand in the request that saves it. */
  path: string;
  /** All that can be edited of a saved entrant, as a side given in place. */
  sideOf: (saved: SavedEntrant) => Side;
  /** Saves a new one, or else replaces `over`, unless that has been edited since it was read. */
  save: (side: Side, over?: SavedEntrant) => Promise<SavedEntrant>;
  /** A short file that can be imported. */
  sampleFile: string;
}

/** All that the pages need to build a game's sides. A `Kit` holds what they are built from. */
export interface GameEditor<Side = SideInput, Kit = unknown> {
  loadKit: (catalogue: Schemas['Game'], signal: AbortSignal) => Kit | Promise<Kit>;
  /** Where building starts. */
  blank: Side;
  /** The same for rules that are already fixed, where `blank` might break them. */
  blankUnder?: (rules: Rules) => Side;
  Fields: FunctionComponent<FieldsProps<Side, Kit>>;
  Summary: FunctionComponent<SummaryProps<Side, Kit>>;
  /** Without one, the arena offers no saved sides. */
  store?: Store<Side>;
  /** `rules` has its defaults filled in. */
  budget?: (appraisal: Partial<Appraisal>, rules: Rules) => Budget;
  /** The rules that are worth showing before the rest. By default, all are shown. */
  mainRules?: readonly string[];
  /** Rules that make a better first match than the defaults. */
  openingRules?: Rules;
  /** Whether one sees a random enemy first, and builds against it. */
  showsEnemy?: boolean;
  /** The rule that says what each side spends. Left empty, it is the `cost` of the given side. */
  costRule?: string;
  /** What a user must know before starting a match under these rules. */
  caveat?: (rules: Rules) => string | undefined;
}
