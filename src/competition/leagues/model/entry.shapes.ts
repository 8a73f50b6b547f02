import type { SideInput } from '../../../engine/game-shapes.js';
import {
  choice,
  color,
  defineEnum,
  document,
  id,
  inputShape,
  integer,
  json,
  object,
  oneOf,
  text,
  time,
} from '../../../engine/input/fields.js';
import { LANGUAGES, PROGRAM_REFERENCE } from '../../../engine/programs/program.js';
import { oneGameInput } from '../../../games/game.shapes.js';
import { TYPED_ENTRANT } from '../../../games/typed-forms.js';
import { faultList } from '../../../platform/errors/problem.js';
import { PageArguments, pageOf } from '../../../platform/paging.js';
import { Arguments, complete, given, Input, Output } from '../../../platform/shapes/shape.js';
import type { EntryEntity, EntryStatus } from './league.entity.js';

const ENTRY_STATUS = defineEnum<EntryStatus>('LeagueEntryStatus', 'What became of an entry.', {
  LIVE: 'It plays for its member.',
  REPLACED: 'A later entry took its place.',
  REFUSED: 'It never played; `faults` has the causes.',
});

const EntryGameInput = oneGameInput<{ entrant: SideInput }>(
  'LeagueEntryGameInput',
  "The league's game, with the side to enter.",
  (game, prefix) =>
    inputShape(`${prefix}LeagueEntryInput`, `A side to enter, for ${game.title}.`, {
      entrant: object('The side, saved or given in place.', game.shapes.side),
    }),
);

@Input('LeagueEntryInput', 'An entry for a league.')
export class EntryInput extends given({
  game: object('The game and the side.', EntryGameInput),
  userId: id('With MANAGE, the member to enter for.', { optional: true }),
}) {}

@Arguments()
export class EntryFilter extends given({
  ...PageArguments.fields,
  userId: id("Only this member's entries.", { optional: true }),
  status: oneOf('Only entries with this status.', ENTRY_STATUS, { optional: true }),
}) {}

@Arguments()
export class EntryArguments extends given({
  id: id('The id of the league.'),
  entryId: id('The id of the entry.'),
}) {}

@Output('LeagueEntry', "A member's side, as it was when it was entered.")
export class EntryView extends complete({
  id: id('Its id.'),
  leagueId: id('Its league.'),
  userId: id('Its member.'),
  game: text("The game's id, such as `rpg`."),
  status: oneOf('What became of it.', ENTRY_STATUS),
  revision: integer("Counts the member's accepted entries, from 1. Null if it was refused.", {
    optional: true,
  }),
  name: text('What matches call it.'),
  color: color('Its colour, if it has one.', { optional: true }),
  program: object('The program that plays it, if one does.', PROGRAM_REFERENCE, { optional: true }),
  entrant: json('The side, spelt out as it could be given in place. If refused, as it was sent.'),
  ...TYPED_ENTRANT,
  faults: faultList('Why it was refused. Empty if it was accepted.'),
  createdAt: time('When it was entered.'),
}) {}

export const EntryPage = pageOf('LeagueEntry', EntryView);

export function entryView(entry: EntryEntity, game: string): EntryView {
  const { id, leagueId, userId, status, revision, name, color, program, faults } = entry;
  return {
    ...{ id, leagueId, userId, game, status, revision, name, color, program, faults },
    entrant: entry.side,
    createdAt: new Date(entry.createdAt),
  };
}

@Output('LeagueEntrySource', "The code of an entry's program.")
export class EntrySourceView extends complete({
  language: choice('What it is written in.', LANGUAGES),
  source: document('The code, as it was entered.'),
}) {}

@Input('ChallengeInput', "A match against another member's entry.")
export class ChallengeInput extends given({
  opponentId: id('The id of the other member, as a user.'),
}) {}

export const ENTRY_SUMMARIES = {
  enter: "Checks a side, and makes it the member's live entry. A refusal leaves the last one.",
  list: 'Lists entries, newest first, with refused ones. A member gets only its own.',
  get: 'Reads an entry. A member reads only its own.',
  source: "Reads the code of an entry's program. Only for its author and MANAGE.",
  challenge: "Plays the caller's live entry at home against another member's, unrated.",
};
