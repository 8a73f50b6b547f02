import type { Frame, View } from './frame.js';
import type { GameSupport, Listing } from './game-support.js';
import type { Highlighting } from './highlighting.js';
import type { TickOrders } from './programs/commands.js';
import type { ProgramReference } from './programs/program.js';
import type { PublicPlaybook } from './programs/public-playbook.js';
import type { Seam } from './programs/seam.js';
import type { Random } from './random.js';
import type { Scene, Scenery, SceneSide } from './scene.js';
import type { Side } from './side.js';

/** A lineup is the game's own part of a side, with everything looked up. This adds who it is. */
export type Named<Lineup = object> = Lineup & SceneSide & PlayedBy;

export type PlaybookName = 'CLASSIC' | 'VETERAN';

export interface PlayedBy {
  /** A config leaves out CLASSIC. */
  playbook?: PlaybookName;
  program?: ProgramReference;
}

/** Everything but the seed that decides a match. Plain JSON, complete, and already checked. */
export interface MatchConfig<Lineup = object, Rules = unknown> {
  home: Named<Lineup>;
  away: Named<Lineup>;
  rules: Rules;
}

/** Something that happened. Its other fields are scalars, and name entrants only by id. */
export interface GameEvent {
  type: string;
}

/** An event as a log holds it. `sequence` counts from 0. */
export interface LoggedEvent extends GameEvent {
  sequence: number;
  tick: number;
  text: string;
  [field: string]: string | number | boolean | null;
}

/** Call it as `emit?.({ … })`. Its argument must neither draw randomness nor change state. */
export type Emit<Event> = (event: Event) => void;

export interface Outcome {
  /** Null for a draw. */
  winner: Side | null;
  reason: string;
}

/** One tick of a log: what happened, and the state that it left. */
export interface Moment {
  events: LoggedEvent[];
  frame: Frame;
  /** Only in a match that took orders from outside: those that led to the frame. */
  orders?: TickOrders;
}

/** The names that play-by-play text uses. */
export interface Names {
  /**
   * The name of an entity of the scene, made unambiguous where two share one. A game whose entities
   * change sides gives the side that it is on.
   */
  of(entityId: string, side?: Side): string;
  side(side: Side): string;
  /** The name of one of an entity's `abilities`. */
  ability(entityId: string, place: number): string;
}

/** A part of the state as a sight shows it: to be read, and never written. */
export type Seen<Value> = Value extends (...parameters: never) => unknown
  ? Value
  : { readonly [Key in keyof Value]: Seen<Value[Key]> };

/** Plays one side of one match. It changes nothing but its own memory and orders. */
export interface Controller<Sight = unknown, Orders = unknown> {
  /** The orders stay its own: others only read them, and only until it decides again. */
  decide(sight: Sight): Orders | null;
}

/** What each side has ordered in a tick. */
export interface BothOrders<Orders> {
  home: Orders | null;
  away: Orders | null;
}

/** A built-in way to play. It makes a new controller for each side of each match. */
export type Playbook<Sight = unknown, Orders = unknown> = () => Controller<Sight, Orders>;

/** Something that an experiment counts for each side: a whole number from 0, in a finished match. */
export interface Measure<State = unknown> {
  description: string;
  of(state: State, side: Side): number;
}

export type Measures<State = unknown> = Readonly<Record<string, Measure<State>>>;

/** The controller of a side that leaves everything to the rules. */
export const NO_ORDERS: Controller<unknown, never> = { decide: () => null };

/**
 * What `defineGame` makes. Its rules serve logged matches and silent trials. A tick is `begin`,
 * then a `sight` and a decision for each side, then `step`. A game with no orders has only `step`.
 */
export interface Game<
  Config extends MatchConfig = MatchConfig,
  State = unknown,
  Event extends GameEvent = GameEvent,
  Statistics extends object = object,
  Sight = unknown,
  Orders = unknown,
>
  extends Listing, GameSupport {
  /** The game's key in the API, such as "rpg". */
  readonly id: string;
  /** Raised by every change to events or frames. */
  readonly rulesVersion: number;
  /** The tick by which `outcome` has an answer. The runner treats a longer match as a fault. */
  tickLimit(config: Config): number;
  setup(config: Config, random: Random): State;
  /** Puts a played state back as `setup` would make it, which spares bulk trials a new one. */
  restart?(state: State, random: Random): void;
  /** What happens in a tick before anyone decides. */
  begin?(state: State, random: Random, emit?: Emit<Event>): void;
  /** What a side may know, or null if it has nothing to decide. It may be a live view. */
  sight?(state: State, side: Side): Sight | null;
  readonly playbooks?: {
    readonly CLASSIC: Playbook<Sight, Orders>;
    /** Needs `seam`. */
    readonly VETERAN?: PublicPlaybook;
  };
  /** Lets users' programs play. The game's rules must then include `FUEL_RULES`. */
  readonly seam?: Seam<State, Orders>;
  /** Plays the rest of the tick, in place. It grants each order as far as the rules allow. */
  step(
    state: State,
    random: Random,
    emit: Emit<Event> | undefined,
    given: BothOrders<Orders>,
  ): void;
  /** Null while the match goes on. */
  outcome(state: State): Outcome | null;
  /** A side's score, as `view` has it. Bulk trials read it without the cost of a view. */
  score(state: State, side: Side): number;
  /** A fresh object each time, sharing nothing that `step` changes. */
  view(state: State): View;
  /** Called once, on the state that `setup` made. */
  scenery(config: Config, state: State): Scenery;
  /** The totals of a finished match. */
  statistics(state: State): Statistics;
  /** Like `score`, they are read after each bulk trial, for which `statistics` is too slow. */
  readonly measures: Measures<State>;
  /** One line of play-by-play. */
  narrate(event: Event, names: Names): string;
  /** The line that closes the play-by-play. */
  announce(outcome: Outcome, names: Names): string;
  /**
   * The lines of a transcript, where a timed list of the events' text will not do. It reads the
   * stored log alone, which may come from an earlier rules version.
   */
  transcribe?(scene: Scene, moments: Iterable<Moment>): Iterable<string>;
  /** What makes an event worth a place among the highlights. */
  readonly highlights?: Highlighting<Event>;
}
