// All that the writer of a program is told about a game. It follows from the game's tables.
import type { Game } from '../game.js';
import { object, outputShape, type Fields } from '../input/fields.js';
import { meaningOf, pythonStubs, typeScriptDeclarations, typeScriptTypeOf } from './guide-types.js';
import type { Language } from './program.js';
import { COMMON_SIGHT, protocolOf } from './protocol.js';

export interface GuideRow {
  /** Such as `players[].x`. */
  path: string;
  /** As TypeScript writes it. */
  type: string;
  description: string;
}

export interface ProgramGuide {
  /** Every field at every depth, each after the one that holds it. */
  sight: GuideRow[];
  /** The fields of one order. All are optional. */
  orders: GuideRow[];
  /** Whether `decide` returns an order under each player's id, or one order. */
  isPerPlayer: boolean;
  starters: Record<Language, string>;
  /** `Sight` and `Orders` with their parts: global declarations, and a stub of TypedDicts. */
  types: Record<'typescript' | 'python', string>;
}

const PLAIN_SIGNATURE = 'function decide(sight) {';
const TYPED_SIGNATURE = 'function decide(sight: Sight): Orders {';

/** For a game that has a seam. */
export function programGuide(game: Game): ProgramGuide {
  const { sight: shown, order, isPerPlayer } = protocolOf(game);
  const { starters, rules: played = game.fields.rules } = game.seam!;
  const rules = outputShape('Rules', COMMON_SIGHT.rules.description, played);
  const sight = { ...shown, rules: object(rules.description, rules) };
  const tables = { title: game.title, sight, order, isPerPlayer };
  return {
    sight: rowsOf(sight),
    orders: Object.entries(order).map(([path, field]) => ({
      path,
      type: typeScriptTypeOf({ ...field, optional: false }),
      description: meaningOf(field),
    })),
    isPerPlayer,
    starters: {
      javascript: starters.javascript,
      typescript: starters.javascript.replace(PLAIN_SIGNATURE, TYPED_SIGNATURE),
      python: starters.python,
    },
    types: { typescript: typeScriptDeclarations(tables), python: pythonStubs(tables) },
  };
}

function rowsOf(fields: Fields, prefix = ''): GuideRow[] {
  return Object.entries(fields).flatMap(([name, field]) => {
    const path = prefix + name;
    const parts = rowsOf(field.shape?.fields ?? {}, `${path}${field.list ? '[]' : ''}.`);
    return [{ path, type: typeScriptTypeOf(field), description: meaningOf(field) }, ...parts];
  });
}
