import { id, text } from '../../engine/input/fields.js';
import { complete, Output } from '../../platform/shapes/shape.js';

@Output('RunShare', 'A link that reads one run and nothing else. It is shown only this once.')
export class ShareView extends complete({
  runId: id('The run.'),
  token: text('Send it as `?token=…` on the routes that read the run, or in place of a key.'),
  url: text('Where a person can follow the run in a browser.'),
}) {}

export const SHARE_SUMMARIES = {
  share: 'Makes a new link by which anyone can read this run.',
  unshare: 'Revokes all the links to a run.',
};
