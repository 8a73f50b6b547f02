import { PublicUserView } from '../../access/users/user.shapes.js';
import {
  boolean,
  id,
  json,
  MAX_METADATA_BYTES,
  name,
  object,
  time,
} from '../../engine/input/fields.js';
import { PageArguments } from '../../platform/paging.js';
import { Arguments, complete, given } from '../../platform/shapes/shape.js';

const METADATA = 'Your own data, which whoever may read the thing reads too.';
const max = MAX_METADATA_BYTES;

/** What the input of every new saved thing has. */
export const NEW_SAVED_FIELDS = {
  ownerId: id("The user whose it is, for good. Left out, a user's own, and otherwise no one's.", {
    optional: true,
  }),
  metadata: json(METADATA, { optional: true, max }),
};

/** What the changes to every saved thing have. */
export const CHANGED_SAVED_FIELDS = {
  metadata: json(`${METADATA} It is replaced whole, and null removes it.`, {
    clearable: true,
    max,
  }),
};

export const OWNER_FIELDS = {
  ownerId: id('The user whose it is, if it is any.', { optional: true }),
  owner: object('That user.', PublicUserView, { optional: true }),
};

export class SavedView extends complete({
  id: id('Its id.'),
  name: name('Its name.'),
  ...OWNER_FIELDS,
  withheld: boolean(
    "True for another user's, which has only its id, name, game, colour, owner, record and times.",
  ),
  metadata: json(METADATA, { optional: true }),
  createdAt: time('When it was made.'),
  updatedAt: time('When it was last edited.'),
}) {}

@Arguments()
export class SavedFilter extends given({
  ...PageArguments.fields,
  name: name('Only those with exactly this name.', { optional: true }),
  ownerId: id("Only this user's.", { optional: true }),
  owned: boolean('True for only those that users own, and false for only those with no owner.', {
    optional: true,
  }),
  usable: boolean('True for only those that you may play or build on, and false for the others.', {
    optional: true,
  }),
  createdAfter: time('Only those made after this time.', { optional: true }),
  createdBefore: time('Only those made before this time.', { optional: true }),
}) {}

@Arguments()
export class UpdateCondition extends given({
  ifUpdatedAt: time(
    'The `updatedAt` that you last read. If it has been edited since, the update is refused with `STALE_UPDATE`.',
    { optional: true },
  ),
}) {}
