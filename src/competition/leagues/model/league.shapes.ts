import {
  boolean,
  choice,
  defineEnum,
  id,
  inputShape,
  integer,
  json,
  MAX_METADATA_BYTES,
  name,
  object,
  oneOf,
  text,
  time,
} from '../../../engine/input/fields.js';
import { DEFAULT_PLAYBOOK, PLAYBOOK_NAMES } from '../../../engine/playbooks.js';
import { oneGameInput } from '../../../games/game.shapes.js';
import { GAME_IDS } from '../../../games/registry.js';
import { PageArguments, pageOf } from '../../../platform/paging.js';
import { Arguments, complete, given, Input, Output } from '../../../platform/shapes/shape.js';
import { RunView } from '../../../runs/life-cycle/model/run.shapes.js';
import {
  DEFAULT_MATCHES_PER_PAIRING,
  FORMAT,
  MAX_ENTRANTS,
  MAX_MATCHES_PER_PAIRING,
} from '../../tournaments/tournament.shapes.js';
import { EntryView } from './entry.shapes.js';
import type { LeaguePlaybook, LeagueStatus } from './league.entity.js';
import { LeagueStandingView, MAX_MEMBERS } from './member.shapes.js';

const LEAGUE_STATUS = defineEnum<LeagueStatus>('LeagueStatus', 'Where a league is in its life.', {
  SCHEDULED: 'It takes members, but no entries before `opensAt`.',
  OPEN: 'It takes entries.',
  CLOSED: 'Its entries are fixed. The ladder settles, and then the final is played.',
  COMPLETED: 'Its results are complete.',
});

export const DEFAULT_SETTINGS = {
  opensAt: null,
  closesAt: null,
  joinLimit: 100,
  finalFormat: 'SINGLE_ELIMINATION',
  finalSize: MAX_ENTRANTS,
  finalMatchesPerPairing: DEFAULT_MATCHES_PER_PAIRING,
  metadata: null,
} as const;

const NAME = 'What to call it.';
const OPENS_AT = 'No entry is accepted before this time.';
const CLOSES_AT = 'No entry is accepted from this time on, and the final follows.';
const JOIN_LIMIT = 'How many people a join code admits.';
const FINAL_FORMAT = 'Who meets whom in the final.';
const FINAL_SIZE = 'The most entries in the final, from the top of the ladder. 0 for no final.';
const FINAL_MATCHES = 'The matches that two entries play when they meet in the final.';
const METADATA = 'Your own data, which members and links can read too.';
const PLAYBOOK = 'The built-in play of every entry, beneath its program. With ANY, each chooses.';

const PLAYBOOKS: LeaguePlaybook[] = [...PLAYBOOK_NAMES, 'ANY'];
const JOIN_LIMITS = { min: 1, max: MAX_MEMBERS };
const FINAL_SIZES = { min: 0, max: MAX_ENTRANTS };
const FINAL_MATCH_COUNTS = { min: 1, max: MAX_MATCHES_PER_PAIRING };
const OPTIONAL = { optional: true } as const;
const CLEARABLE = { optional: true, clearable: true } as const;

const LeagueGameInput = oneGameInput<{ rules?: object; playbook?: LeaguePlaybook }>(
  'LeagueGameInput',
  'The game to play, with its rules.',
  (game, prefix) =>
    inputShape(`${prefix}LeagueInput`, `The rules of a league, for ${game.title}.`, {
      rules: object(
        "Those that differ from the game's `leagueRules`.",
        game.shapes.rules,
        OPTIONAL,
      ),
      playbook: choice(PLAYBOOK, PLAYBOOKS, { default: DEFAULT_PLAYBOOK }),
    }),
);

@Input('CreateLeagueInput', 'A new league.')
export class CreateLeagueInput extends given({
  name: name(NAME),
  game: object(
    'The game, its rules and its playbook, which cannot be changed later.',
    LeagueGameInput,
  ),
  opensAt: time(OPENS_AT, OPTIONAL),
  closesAt: time(CLOSES_AT, OPTIONAL),
  joinLimit: integer(JOIN_LIMIT, { ...JOIN_LIMITS, default: DEFAULT_SETTINGS.joinLimit }),
  finalFormat: oneOf(FINAL_FORMAT, FORMAT, { default: DEFAULT_SETTINGS.finalFormat }),
  finalSize: integer(FINAL_SIZE, { ...FINAL_SIZES, default: DEFAULT_SETTINGS.finalSize }),
  finalMatchesPerPairing: integer(FINAL_MATCHES, {
    ...FINAL_MATCH_COUNTS,
    default: DEFAULT_SETTINGS.finalMatchesPerPairing,
  }),
  metadata: json(METADATA, { ...OPTIONAL, max: MAX_METADATA_BYTES }),
}) {}

@Input(
  'UpdateLeagueInput',
  'Changes to a league. What is left out stays, and null removes a value.',
)
export class UpdateLeagueInput extends given({
  name: name(NAME, OPTIONAL),
  opensAt: time(OPENS_AT, CLEARABLE),
  closesAt: time(
    `${CLOSES_AT} A time to come, or null, reopens a closed league and sets its final aside.`,
    CLEARABLE,
  ),
  joinLimit: integer(JOIN_LIMIT, { ...JOIN_LIMITS, ...OPTIONAL }),
  finalFormat: oneOf(FINAL_FORMAT, FORMAT, OPTIONAL),
  finalSize: integer(FINAL_SIZE, { ...FINAL_SIZES, ...OPTIONAL }),
  finalMatchesPerPairing: integer(FINAL_MATCHES, { ...FINAL_MATCH_COUNTS, ...OPTIONAL }),
  metadata: json(METADATA, { ...CLEARABLE, max: MAX_METADATA_BYTES }),
}) {}

@Arguments()
export class LeagueFilter extends given({
  ...PageArguments.fields,
  game: choice('Only leagues of this game.', GAME_IDS, OPTIONAL),
  status: oneOf('Only leagues with this status.', LEAGUE_STATUS, OPTIONAL),
  memberId: id('Only leagues that have this user as a member.', OPTIONAL),
  nameContains: name('Only leagues with this in their name, in any letter case.', OPTIONAL),
}) {}

const HEADLINE = {
  name: text('Its name.'),
  game: text("The game's id, such as `rpg`."),
  status: oneOf('Where it is in its life.', LEAGUE_STATUS),
};
const MANAGE_ONLY = 'Null without MANAGE.';

@Output('League', "Members' entries under one set of rules, with a ladder and a final.")
export class LeagueView extends complete({
  id: id('Its id.'),
  ...HEADLINE,
  rules: json("The game's `leagueRules` with the given ones over them, as a match takes rules."),
  playbook: choice(PLAYBOOK, PLAYBOOKS),
  opensAt: time(OPENS_AT, OPTIONAL),
  closesAt: time(CLOSES_AT, OPTIONAL),
  pendingMatches: integer('The ladder matches that are still to count. 0 once it has settled.'),
  memberCount: integer('Its members.'),
  entryCount: integer('Its members that have a live entry.'),
  finalFormat: oneOf(FINAL_FORMAT, FORMAT),
  finalSize: integer(FINAL_SIZE),
  finalMatchesPerPairing: integer(FINAL_MATCHES),
  finalId: id('The tournament that is its final, once that has begun.', OPTIONAL),
  finalStatus: oneOf(
    'The status of that tournament.',
    RunView.fields.status.enumeration!,
    OPTIONAL,
  ),
  joinCode: text(`What people join with. Null while joining is off. ${MANAGE_ONLY}`, OPTIONAL),
  joinUrl: text(`The arena's page for joining with that code. ${MANAGE_ONLY}`, OPTIONAL),
  joinLimit: integer(`${JOIN_LIMIT} ${MANAGE_ONLY}`, OPTIONAL),
  joinCount: integer(`How many the latest code has admitted. ${MANAGE_ONLY}`, OPTIONAL),
  ownEntry: object('For a user, its live entry.', EntryView, OPTIONAL),
  ownStanding: object("For a user, its live entry's line.", LeagueStandingView, OPTIONAL),
  metadata: json(METADATA, OPTIONAL),
  viewerUrl: text('Where a person can follow it in a browser.'),
  createdAt: time('When it was made.'),
  updatedAt: time('When its settings or its status last changed.'),
}) {}

export const LeaguePage = pageOf('League', LeagueView);

@Output('LeagueInvitation', 'What a join code tells of its league.')
export class InvitationView extends complete({
  leagueId: id('The league.'),
  ...HEADLINE,
  isFull: boolean('True if the code admits no one more.'),
}) {}

@Output('LeagueShare', 'A link that reads one league. It is shown only this once.')
export class LeagueShareView extends complete({
  leagueId: id('The league.'),
  token: text('Send it as `?token=…`, or in place of a key.'),
  url: text('Where a person can follow the league in a browser.'),
}) {}

@Output('LeagueSharing', 'How far a league is shared.')
export class LeagueSharingView extends complete({
  leagueId: id('The league.'),
  liveLinks: integer('The links to it that have not been revoked.'),
}) {}

export const LEAGUE_SUMMARIES = {
  create: 'Makes a league, with a join code.',
  list: 'Lists leagues, newest first. A user gets those that it is a member of.',
  get: 'Reads a league.',
  update: "Changes a league's name, dates, join limit or final.",
  delete: 'Deletes a league with its entries, matches and links. Its users stay.',
  close: 'Moves `closesAt` to now. The final starts once the ladder has settled.',
  replaceJoinCode: 'Makes a new join code, which admits `joinLimit` people. The old one stops.',
  revokeJoinCode: 'Turns joining off, until a new code is made.',
  share: 'Makes a link by which anyone can read the standings, the matches and the final.',
  sharing: 'Counts the links by which anyone can read this league.',
  unshare: 'Revokes all the links to a league.',
};
