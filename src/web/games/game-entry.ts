import type { FunctionComponent } from 'preact';
import type { GameId } from '../api/catalogue.js';
import type { SideInput } from '../api/sides.js';
import type { GameEditor } from '../editor/game-editor.js';
import type { Staging } from '../stage/staging.js';

/** What the arena has of its own for a game. Whatever it leaves out is plain. */
export interface GameEntry<Game extends GameId = GameId, Side = SideInput, Kit = unknown> {
  /** Shown until the server has given its own, which it never does to the visitor of a link. */
  title: string;
  /** What one side is. */
  entrant?: 'bot' | 'team' | 'side';
  /** The address of a picture of the game. */
  cover?: string;
  editor?: GameEditor<Side, Kit>;
  /** The playbook that a new side starts from. */
  playbook?: string;
  staging?: Staging<Game>;
  /** Words for a rule that is a list. `config` is a match's, for the names in it. */
  ruleText?: (rule: string, value: object, config?: object) => string;
  practice?: Practice<Side>;
  /** Without one, the arena offers no search. */
  study?: GameStudy<Kit>;
}

/** How a program is tried out. */
export interface Practice<Side = SideInput> {
  /** What a program plays with, unless it is given a saved bot or team. */
  lineup: Side;
  /** The line-up in words, such as "six players". */
  about: string;
  /** How many matches a comparison plays, where the usual number would take too long. */
  fewerMatches?: number;
}

/** The part of a game's search input that says which builds there are. */
export interface Scope {
  rules?: object;
}

export interface ScopeProps<Value extends Scope = Scope, Kit = unknown> {
  /** Such as `game.rpg`. */
  path: string;
  kit: Kit;
  /** Whether the search is for prices. */
  isPricing?: boolean;
  value: Value;
  onChange: (value: Value) => void;
}

/** A field that a sweep can vary. */
export interface SweepTarget {
  group: string;
  label: string;
  path: string;
  /** What the field does, and what it needs in order to. */
  hint?: string;
  /** What the rules must hold for the path to lead anywhere. */
  rules?: object;
}

/** What a game adds to the pages of experiments and searches. `Kit` is its editor's. */
export interface GameStudy<Kit = unknown> {
  /** What a search looks through, in a sentence. */
  builds: string;
  /** What a side's score counts, if not points or captures. */
  scoreTitle?: string;
  hasMegaBot?: boolean;
  /** Whether a search can propose what its classes should cost. */
  hasPrices?: boolean;
  ScopeFields?: FunctionComponent<ScopeProps<Scope, Kit>>;
  firstScope?: Scope;
  /** The rules that `ScopeFields` sets, which the other rules are shown without. */
  scopeRules?: readonly string[];
  sweepTargets?: (kit: Kit, kind: 'experiments' | 'searches') => SweepTarget[];
  /** The kit as these rules change it. */
  kitUnder?: (kit: Kit, rules: object) => Kit;
  /** The value of the trait, such as a class, to which a swept field belongs. */
  sweptTrait?: (path: string, rules: object) => string | undefined;
}
