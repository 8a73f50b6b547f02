// What a game adds so that it can be played from outside: by a program, or by whoever steps it.
import {
  number,
  outputShape,
  type Complete,
  type Field,
  type Fields,
  type Given,
} from '../input/fields.js';
import type { Side } from '../side.js';

/** The only shape that an order may hold. Any object with these two fields will do for one. */
export const POINT = outputShape(
  'Point',
  'A place, in the coordinates of the frames.',
  coordinates(),
);

/** With no prototype, since V8 would give a literal the layout of the rules' points: see `located`. */
function coordinates(): Record<'x' | 'y', Field<number>> {
  const fields = Object.create(null) as Record<'x' | 'y', Field<number>>;
  fields.x = number('From the left edge.');
  fields.y = number('From the top edge.');
  return fields;
}

/** The key of the order in a game whose sides give one order, and not one for each player. */
export const WHOLE_SIDE = '';

/** A side's orders in a tick, checked and rounded, by their players' ids. None of them is empty. */
export type AcceptedOrders<Order = object> = Readonly<Record<string, Order>>;

export interface Seam<
  State = unknown,
  Orders = unknown,
  SightTable extends Fields = Fields,
  OrderTable extends Fields = Fields,
> {
  /** What a side is shown, besides `tick`, `side` and `rules`. */
  sight: SightTable;
  /** The fields of `sight` that stay the same through a match, and so enter a sandbox only once. */
  fixed: readonly (keyof NoInfer<SightTable> & string)[];
  /** The rules that a config holds, and so a sight, in a game where those are not all of them. */
  rules?: Fields;
  /**
   * One order. Each field is optional, and is a `POINT`, a number with bounds, a boolean, a choice,
   * or the `id` of an entity of the frames.
   */
  order: OrderTable;
  /** The points of an order are rounded to this many steps a unit: a power of ten. */
  stepsPerUnit: number;
  /** True if a coin decides when both programs fail in one tick. */
  hasNoDraws?: boolean;
  /** In a game of turns. Without it, both sides are asked in every tick. */
  hasTurn?(state: State, side: Side): boolean;
  /** A new copy of what the side may know. */
  show(state: State, side: Side): Complete<NoInfer<SightTable>>;
  /**
   * The values of `show` as a view that stays current, so that a built-in playbook needs no copy
   * in each tick. It is asked for once a match, on the side's first turn.
   */
  watch?(state: State, side: Side): Complete<NoInfer<SightTable>>;
  /** Those who take an order each. Without it a side gives one order, under `WHOLE_SIDE`. */
  players?(state: State, side: Side): readonly { readonly id: string }[];
  /**
   * The orders for the rules, in which whoever got none keeps the playbook's. It changes neither
   * the state nor the playbook's orders, and draws no dice.
   */
  obey(
    state: State,
    side: Side,
    accepted: AcceptedOrders<Given<NoInfer<OrderTable>>>,
    playbook: Orders | null,
  ): Orders | null;
  /** A short program to begin from, which defines `decide`. The JavaScript must also be TypeScript. */
  starters: Record<'javascript' | 'python', string>;
}

/** Types a seam by its tables. */
export function defineSeam<State, Orders, SightTable extends Fields, OrderTable extends Fields>(
  seam: Seam<State, Orders, SightTable, OrderTable>,
): Seam<State, Orders> {
  return seam;
}
