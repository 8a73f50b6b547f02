import { boolean, document, object, text } from '../../engine/input/fields.js';
import type { ProgramGuide } from '../../engine/programs/guide.js';
import { complete, Output } from '../../platform/shapes/shape.js';

@Output('ProgramGuideRow', 'One field of a sight or an order.')
class RowView extends complete({
  path: text('Where it is, such as `players[].x`.'),
  type: text('Its type, as TypeScript writes it.'),
  description: text('What it means.'),
}) {}

@Output('ProgramStarters', 'A short program to begin from, in each language.')
class StartersView extends complete({
  javascript: document('In JavaScript.'),
  typescript: document('In TypeScript.'),
  python: document('In Python.'),
}) {}

@Output('ProgramTypes', 'The types `Sight` and `Orders` with their parts, for an editor.')
class TypesView extends complete({
  typescript: document('Global declarations, for a `.d.ts` file.'),
  python: document('TypedDicts, for a `.pyi` file.'),
}) {}

@Output('ProgramGuide', "What a game's programs see, and what they may order.")
export class ProgramGuideView
  extends complete({
    sight: object('Every field of a sight, each after the one that holds it.', RowView, {
      list: true,
    }),
    orders: object('The fields of one order. All are optional.', RowView, { list: true }),
    isPerPlayer: boolean("Whether `decide` returns an order under each player's id, or one order."),
    starters: object('Programs to begin from.', StartersView),
    types: object('Its types.', TypesView),
  })
  implements ProgramGuide {}

export const GUIDE_SUMMARY = "A game's sights and orders, with a starter program in each language.";
