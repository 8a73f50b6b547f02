import { PublicUserView, UserView } from '../../../access/users/user.shapes.js';
import {
  boolean,
  color,
  id,
  integer,
  name,
  object,
  text,
  time,
} from '../../../engine/input/fields.js';
import { RecordView } from '../../../entrants/records/record.shapes.js';
import { pageOf } from '../../../platform/paging.js';
import { Arguments, complete, given, Input, Output } from '../../../platform/shapes/shape.js';
import { RatingView } from '../../ratings/leaderboard.shapes.js';
import { EntryView } from './entry.shapes.js';

export const MAX_MEMBERS = 5000;

const MEMBER_FIELDS = {
  user: object('Who it is.', PublicUserView),
  displayName: text('Its name, with a number if an earlier member has the same: `Sam (2)`.'),
  finalPlace: integer('Its place in the final, once the league has completed.', { optional: true }),
};

@Output('LeagueStanding', "A live entry's line on the ladder.")
export class LeagueStandingView extends complete({
  rank: integer('From 1. Equal ratings share a rank, and entries yet to play share the last.'),
  isTied: boolean('Whether another entry has the same rank.'),
  ...MEMBER_FIELDS,
  entryId: id('The entry.'),
  entryName: text('What matches call the entry.'),
  color: color("The entry's colour, if it has one.", { optional: true }),
  revision: integer("Which of the member's entries it is, from 1."),
  rating: object('How strong this entry is.', RatingView),
  record: object("This entry's ladder matches.", RecordView),
}) {}

export const LeagueStandingPage = pageOf('LeagueStanding', LeagueStandingView);

@Output('LeagueMember', 'A user in a league, as its organiser sees it.')
export class MemberView extends complete({
  ...MEMBER_FIELDS,
  externalId: UserView.fields.externalId,
  joinedAt: time('When it became a member.'),
  entry: object('Its live entry, if it has one.', EntryView, { optional: true }),
  lastRefusal: object('Its latest try, if that was refused.', EntryView, { optional: true }),
  forfeits: integer("The ladder matches in which its live entry's program failed."),
  lastForfeitMatchId: id('The latest of those matches.', { optional: true }),
}) {}

export const MemberPage = pageOf('LeagueMember', MemberView);

@Input('AddLeagueMembersInput', 'Users to add to a league.')
export class AddMembersInput extends given({
  userIds: id('Their ids. One that is a member already stays as it is.', {
    list: { min: 1, max: 1000 },
  }),
}) {}

@Arguments()
export class MemberArguments extends given({
  id: id('The id of the league.'),
  userId: id('The id of the member, as a user.'),
}) {}

@Arguments()
export class JoinCodeArguments extends given({
  joinCode: text("The league's code. Letter case, spaces and dashes do not matter.", {
    min: 1,
    max: 100,
  }),
}) {}

@Input('JoinLeagueInput', 'A request to join a league by its code.')
export class JoinInput extends given({
  ...JoinCodeArguments.fields,
  name: name("The new user's name. Not read if a user of the league's workspace sends this.", {
    optional: true,
  }),
}) {}

@Output('LeagueAdmission', 'A user who has joined a league.')
export class AdmissionView extends complete({
  leagueId: id('The league.'),
  user: object('The member.', UserView),
  token: text("The new user's token, shown only this once. Null for one who was signed in.", {
    optional: true,
  }),
  expiresAt: time('When that token stops working.', { optional: true }),
}) {}

export const MEMBER_SUMMARIES = {
  add: 'Makes users members, whatever the join code admits.',
  list: 'Lists the members in the order of joining, with how their entries are doing.',
  remove: 'Removes a member with its entries. The user stays.',
  join: 'Joins a league as a new user, with no key, or as the user whose token is sent.',
  invitation: 'Tells which league a join code is for. It needs no key.',
  standings: 'Lists the live entries, best first.',
  standingsFile: "Every member's results as CSV, with its `externalId`, for a gradebook.",
};
