// Typed forms of the outputs that are plain JSON. They follow from each game's input tables, so
// what is read through one can be sent back.
import { sideInPlace, type MatchUp } from '../engine/entry/enter.js';
import type { Game, MatchConfig, Named } from '../engine/game.js';
import {
  choice,
  color,
  name,
  object,
  outputShape,
  text,
  type Field,
  type Fields,
  type NamedShape,
} from '../engine/input/fields.js';
import { mapValues } from '../engine/input/json.js';
import { pascalCase } from '../engine/input/spelling.js';
import { PLAYBOOK_NAMES } from '../engine/playbooks.js';
import { PROGRAM_REFERENCE } from '../engine/programs/program.js';
import { perGame, type MatchInput } from './game.shapes.js';
import { findGame, GAMES, type PerGame } from './registry.js';

/** Made once for each, since a schema knows a shape by its identity. */
const mirrors = new Map<NamedShape, NamedShape>();

/** The output that has an input's fields: `TypedRpgRules` for `RpgRulesInput`. */
function mirrorOf(input: NamedShape): NamedShape {
  if (!mirrors.has(input)) {
    const typeName = `Typed${input.name.replace(/Input$/, '')}`;
    const description = `Can be sent back as \`${input.name}\`.`;
    mirrors.set(input, outputShape(typeName, description, mirrorFields(input.fields)));
  }
  return mirrors.get(input)!;
}

/** Without bounds, which a later version may change, or `metadata`, which only saved things keep. */
function mirrorFields({ metadata: _metadata, ...fields }: Fields): Fields {
  return mapValues(fields, ({ min: _min, max: _max, list, shape, ...field }): Field => ({
    ...field,
    ...(list && { list: true }),
    ...(field.mirrorsAsJson ? { type: 'json' } : shape && { shape: mirrorOf(shape as NamedShape) }),
  }));
}

function sideShapeOf({ id, title, fields, seam }: Game): NamedShape {
  return outputShape(`Typed${pascalCase(id)}Side`, `A side for ${title}, spelt out in place.`, {
    name: name('What the play-by-play calls it.', { optional: true }),
    color: color('The colour to draw it in.', { optional: true }),
    ...mirrorFields(fields.side),
    ...(seam && {
      program: object('The program that plays it.', PROGRAM_REFERENCE, { optional: true }),
    }),
    playbook: choice('Its built-in play. Null for CLASSIC.', PLAYBOOK_NAMES, { optional: true }),
  });
}

const SIDES = new Map(GAMES.map((game) => [game, sideShapeOf(game)]));

const ENTRANT = outputShape(
  'TypedEntrant',
  "A side, under its game's id.",
  perGame((game) => SIDES.get(game)),
);

const CONFIG = outputShape(
  'TypedConfig',
  "Two sides and their rules, under their game's id.",
  perGame((game, prefix) =>
    outputShape(`Typed${prefix}Match`, `Can be sent back as \`${prefix}MatchInput\`.`, {
      home: object('The HOME side.', SIDES.get(game)!),
      away: object('The AWAY side.', SIDES.get(game)!),
      rules: object('The rules. One that is null has its default.', mirrorOf(game.shapes.rules)),
    }),
  ),
);

const RULES = outputShape(
  'TypedRules',
  "Rules, under their game's id.",
  perGame((game) => mirrorOf(game.shapes.rules)),
);

const EXAMPLE = outputShape('TypedExample', 'A complete match input.', {
  seed: text('With the sides and rules, this decides the match.'),
  game: object('The game, its sides and its rules.', CONFIG),
});

/** To spread into a table. It adds nothing to the table's type, since no service fills it in. */
function typedForm<Holder>(
  of: string,
  field: Field,
  derive: (holder: Holder) => object | null,
): object {
  return { [`typed${pascalCase(of)}`]: { ...field, derive } };
}

function entrantForm(options: { optional?: true }): object {
  return typedForm<{ game: string; entrant: object | null }>(
    'entrant',
    object('`entrant`, with types.', ENTRANT, options),
    ({ game, entrant }) => entrant && { [game]: entrant },
  );
}

/** For a view with `game` and `entrant`. */
export const TYPED_ENTRANT = entrantForm({});
export const TYPED_ENTRANT_OR_NULL = entrantForm({ optional: true });

/** For a view with `game` and `rules`. */
export const TYPED_RULES = typedForm<{ game: string; rules: object }>(
  'rules',
  object('`rules`, with types.', RULES),
  ({ game, rules }) => ({ [game]: rules }),
);

/** For a view with `game`, `config` and `changedRules`. */
export const TYPED_CONFIG = typedForm<{ game: string; config: MatchConfig; changedRules: object }>(
  'config',
  object('`config` and `changedRules` with types, in the form of a match input.', CONFIG),
  ({ game, config: { home, away, rules }, changedRules }) => ({
    [game]: {
      home: inPlace(findGame(game)!, home),
      away: inPlace(findGame(game)!, away),
      rules: { ...(rules as object), ...changedRules },
    },
  }),
);

/** For a view that has a match input as the field `of`. */
export function typedExample<Name extends string>(of: Name): object {
  return typedForm<Record<Name, MatchInput>>(
    of,
    object(`\`${of}\`, with types.`, EXAMPLE),
    ({ [of]: { seed, game } }) => ({
      seed,
      game: mapValues(game as PerGame<MatchUp>, (one) => ({ ...one, rules: one?.rules ?? {} })),
    }),
  );
}

function inPlace(game: Game, side: Named): object {
  return { ...sideInPlace(game, side), color: side.color };
}
