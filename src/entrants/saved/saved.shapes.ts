import { id, name, time } from '../../engine/input/fields.js';
import { PageArguments } from '../../platform/paging.js';
import { Arguments, complete, given } from '../../platform/shapes/shape.js';

export class SavedView extends complete({
  id: id('Its id.'),
  name: name('Its name.'),
  createdAt: time('When it was made.'),
  updatedAt: time('When it was last edited.'),
}) {}

@Arguments()
export class SavedFilter extends given({
  ...PageArguments.fields,
  name: name('Only those with exactly this name.', { optional: true }),
}) {}

@Arguments()
export class UpdateCondition extends given({
  ifUpdatedAt: time(
    'The `updatedAt` that you last read. If it has been edited since, the update is refused with `STALE_UPDATE`.',
    { optional: true },
  ),
}) {}
