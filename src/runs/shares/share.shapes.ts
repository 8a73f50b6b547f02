import { IdField, TextField } from '../../platform/shapes/fields.js';
import { Output } from '../../platform/shapes/shape.js';

@Output('RunShare', 'A link that reads one run and nothing else. It is shown only this once.')
export class ShareView {
  @IdField('The run.') runId!: string;
  @TextField('Send it as `?token=…` on the routes that read the run, or in place of a key.')
  token!: string;
  @TextField('Where a person can follow the run in a browser.') url!: string;
}

export const SHARE_SUMMARIES = {
  share: 'Makes a new link by which anyone can read this run.',
  unshare: 'Revokes all the links to a run.',
};
