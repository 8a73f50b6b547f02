import { choice, object, text } from '../../engine/input/fields.js';
import { Arguments, complete, given, Output } from '../../platform/shapes/shape.js';
import { FEED_FILTERS, RunView } from '../life-cycle/model/run.shapes.js';

export const NEWS_SUMMARY =
  'Tells of each new and each finished run that you may see, for as long as you listen.';

@Arguments()
export class NewsFilter extends given({
  kind: text('Only runs of this kind, such as `match`.', { optional: true, min: 1, max: 100 }),
  ...FEED_FILTERS,
}) {}

@Output('RunNews', 'One message of a feed of runs.')
export class RunNewsView extends complete({
  type: choice(
    '`RESET` comes first, and again if messages were dropped: read your lists then. A run that has ended by the time it is told of comes only as `FINISHED`.',
    ['RESET', 'CREATED', 'FINISHED'],
  ),
  run: object('The run as it stands. Null for `RESET`.', RunView, { optional: true }),
}) {}
