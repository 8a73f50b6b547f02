import {
  choice,
  defineEnum,
  id,
  integer,
  json,
  MAX_METADATA_BYTES,
  number,
  object,
  oneOf,
  text,
  time,
  type Given,
} from '../../../engine/input/fields.js';
import { pascalCase } from '../../../engine/input/spelling.js';
import type { RUN_FIELDS } from '../../../games/game.shapes.js';
import { GAME_IDS } from '../../../games/registry.js';
import { PageArguments } from '../../../platform/paging.js';
import { Arguments, complete, given, Interface, Output } from '../../../platform/shapes/shape.js';
import type { RunStatus } from './run-status.js';

const MAX_WAIT_SECONDS = 30;
const MAX_IDEMPOTENCY_KEY_LENGTH = 255;

const RUN_STATUS = defineEnum<RunStatus>('RunStatus', 'Where a run is in its life.', {
  QUEUED: 'Stored, and waiting for a worker.',
  RUNNING: 'Being worked on.',
  PAUSED: 'Stopped until it is resumed.',
  COMPLETED: 'Finished, with a result.',
  FAILED: 'Given up after repeated failures; `error` has the cause.',
  CANCELLED: 'Stopped by a caller.',
});

@Output('RunError', 'Why a run failed.')
class RunErrorView extends complete({
  code: text(
    '`WORKER_LOST`, `RULES_VERSION_UNAVAILABLE`, `TOO_MUCH_WORK` or `INTERNAL`. More may come.',
  ),
  message: text('The cause, for a person to read.'),
}) {}

@Interface('Run', {
  description: 'Submitted work, which a worker resolves.',
  resolveType: (run: RunView) => pascalCase(run.kind),
})
export class RunView extends complete({
  id: id('Its id.'),
  kind: text('`match`, `experiment`, `search` or `tournament`.'),
  game: text("The game's id, such as `rpg`."),
  rulesVersion: integer('The version of the rules, fixed at submission.'),
  status: oneOf('Where it is in its life.', RUN_STATUS),
  seed: text('With the entrants and rules, this decides everything.'),
  progress: number('The share that is done, from 0 to 1.'),
  error: object('Set when the status is FAILED.', RunErrorView, { optional: true }),
  metadata: json("The caller's own data, as it was given.", { optional: true }),
  parentId: id('For a match of a tournament, that tournament.', { optional: true }),
  ownerId: id('The user that submitted it, if one did.', { optional: true }),
  leagueId: id('The league that it is played in, if any.', { optional: true }),
  viewerUrl: text('Where a person can follow it in a browser.'),
  createdAt: time('When it was submitted.'),
  startedAt: time('When a worker first took it up.', { optional: true }),
  finishedAt: time('When it ended.', { optional: true }),
}) {}

export type RunInput = Given<typeof RUN_FIELDS>;

/** The filters of runs that a feed takes too. */
export const FEED_FILTERS = {
  game: choice('Only runs of this game.', GAME_IDS, { optional: true }),
  ownerId: id('Only runs that this user submitted.', { optional: true }),
  leagueId: id('Only runs of this league.', { optional: true }),
  userId: id("Only league matches that this user's entries played.", { optional: true }),
  entryId: id("Only the ladder's matches that are in this entry's record.", { optional: true }),
};

@Arguments()
export class RunFilter extends given({
  ...PageArguments.fields,
  ...FEED_FILTERS,
  status: oneOf('Only runs with this status.', RUN_STATUS, { optional: true }),
  entrant: id('Only runs in which this saved team, character or bot took part.', {
    optional: true,
  }),
  nameContains: text(
    "Only runs with this in a name, in any letter case: a side's for a match or an experiment, and its own for a tournament. A search has no name.",
    { optional: true, min: 1, max: 100, trim: true },
  ),
  parentId: id('Only the matches of this tournament.', { optional: true }),
  createdAfter: time('Only runs that were submitted after this time.', { optional: true }),
  createdBefore: time('Only runs that were submitted before this time.', { optional: true }),
  metadata: json(
    'Only runs whose metadata has all these entries. In a URL: `metadata[key]=value`.',
    { optional: true, max: MAX_METADATA_BYTES },
  ),
}) {}

const wait = number('Holds the answer until the run ends, for at most this many seconds.', {
  optional: true,
  min: 0,
  max: MAX_WAIT_SECONDS,
});

@Arguments()
export class WaitQuery extends given({ wait }) {}

@Arguments()
export class WaitArguments extends given({ waitSeconds: wait }) {}

export const IDEMPOTENCY_KEY_MEANING =
  'A repeat with the same key and input returns the first run.';

@Arguments()
export class SubmitOptions extends given({
  ...WaitArguments.fields,
  idempotencyKey: text(IDEMPOTENCY_KEY_MEANING, {
    optional: true,
    min: 1,
    max: MAX_IDEMPOTENCY_KEY_LENGTH,
  }),
}) {}
