import { PageArguments } from '../../platform/paging.js';
import { IdField, NameField, TimeField } from '../../platform/shapes/fields.js';
import { Arguments, OutputBase } from '../../platform/shapes/shape.js';

@OutputBase()
export abstract class SavedView {
  @IdField('Its id.')
  id!: string;

  @NameField('Its name.')
  name!: string;

  @TimeField('When it was made.')
  createdAt!: Date;

  @TimeField('When it was last edited.')
  updatedAt!: Date;
}

@Arguments()
export class SavedFilter extends PageArguments {
  @NameField('Only those with exactly this name.', { optional: true })
  name?: string;
}
