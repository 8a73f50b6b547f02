// The shapes that both APIs give a game's tables.
import type { EventTable } from './events.js';
import {
  allOptional,
  boolean,
  choice,
  color,
  id,
  inputShape,
  name,
  object,
  outputShape,
  type Fields,
  type Given,
  type NamedShape,
} from './input/fields.js';
import { pascalCase } from './input/spelling.js';
import { PLAYBOOK_NAMES } from './playbooks.js';
import { PROGRAM_CHOICE_FIELDS, type ProgramChoice } from './programs/program.js';

/** What every game's side has. Its other fields give the side in place. */
const SIDE_FIELDS = {
  id: id('A saved team or bot.', { optional: true }),
  random: boolean('Set to true to have the side drawn from the seed.', { optional: true }),
  name: name('What the play-by-play calls the side.', { optional: true }),
  color: color('A colour to draw the side in: a CSS name, or hex.', { optional: true }),
};

const PLAYBOOK_CHOICE = {
  playbook: choice(
    "The built-in play, beneath any program. Left out, it is a saved side's own, or else CLASSIC.",
    PLAYBOOK_NAMES,
    { optional: true },
  ),
};

export type SideInput = Given<typeof SIDE_FIELDS & typeof PLAYBOOK_CHOICE> & ProgramChoice;

export interface Tables<Side = Fields, Rules = Fields, Events = EventTable, Statistics = Fields> {
  /** What gives a side in place. */
  side: Side;
  /** What a designer may vary. */
  rules: Rules;
  events: Events;
  statistics: Statistics;
}

/** How the schemas speak of a game, where the usual words will not do. */
export interface Wording {
  /** Its title with an article, such as "an RPG". */
  aTitle?: string;
  /** What a match is called, such as "battle". */
  match?: string;
  /** The whole description of a side. */
  side?: string;
}

export interface GameShapes extends Record<'side' | 'rules' | 'statistics', NamedShape> {
  /** For a game with teams. `listField` is the field that lists the members. */
  roster?: { input: NamedShape; output: NamedShape; listField: string };
}

/** `member` is the shape of a saved team's members, in a game that has teams. */
export function shapesOf(
  game: { id: string; title: string; wording?: Wording; seam?: object },
  fields: Tables,
  member?: NamedShape,
): GameShapes {
  const { aTitle = `a ${game.title}`, match = 'match', side } = game.wording ?? {};
  const prefix = pascalCase(game.id);
  const names = Object.keys(fields.side);
  const either = names.map((one) => `\`${one}\``).join(' or ');
  const forms = member
    ? `saved (\`id\`), drawn (\`random\`) or given in place (${either})`
    : 'drawn (`random`) or given in place';
  const shapes = {
    side: inputShape(`${prefix}SideInput`, side ?? `A${aTitle.slice(1)} side: ${forms}.`, {
      ...SIDE_FIELDS,
      ...allOptional(fields.side),
      ...(game.seam && PROGRAM_CHOICE_FIELDS),
      ...PLAYBOOK_CHOICE,
    }),
    rules: inputShape(
      `${prefix}RulesInput`,
      `The rules of ${aTitle} ${match}.`,
      allOptional(fields.rules),
    ),
    statistics: outputShape(
      `${prefix}Statistics`,
      `The totals of ${aTitle} ${match}.`,
      fields.statistics,
    ),
  };
  if (!member) return shapes;

  const listField = names.find((one) => fields.side[one]!.list)!;
  const what = `The roster of ${aTitle} team`;
  const input = inputShape(
    `${prefix}RosterInput`,
    names.length > 1 ? `${what}: ${either}.` : `${what}.`,
    fields.side,
  );
  const output = outputShape(`${prefix}Roster`, `${what}.`, {
    [listField]: object(`The ${listField}, in order.`, member, { list: true }),
  });
  return { ...shapes, roster: { input, output, listField } };
}
