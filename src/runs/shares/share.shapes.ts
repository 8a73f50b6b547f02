import { id, integer, text } from '../../engine/input/fields.js';
import { complete, Output } from '../../platform/shapes/shape.js';

@Output('RunShare', 'A link that reads one run and nothing else. It is shown only this once.')
export class ShareView extends complete({
  runId: id('The run.'),
  token: text('Send it as `?token=…` on the routes that read the run, or in place of a key.'),
  url: text('Where a person can follow the run in a browser.'),
}) {}

@Output('RunSharing', 'How far a run is shared. Its links themselves are stored only as hashes.')
export class SharingView extends complete({
  runId: id('The run.'),
  liveLinks: integer('The links to it that have not been revoked.'),
}) {}

export const SHARE_SUMMARIES = {
  share: 'Makes a new link by which anyone can read this run.',
  sharing: 'Counts the links by which anyone can read this run.',
  unshare: 'Revokes all the links to a run. Without MANAGE, only those that this key made.',
};
