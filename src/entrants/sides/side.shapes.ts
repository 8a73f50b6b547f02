import { BooleanField, ColorField, IdField, NameField } from '../../platform/shapes/fields.js';
import { InputBase } from '../../platform/shapes/shape.js';

/** What every game's side has. Its other fields give the side in place. */
@InputBase()
export abstract class SideInput {
  @IdField('A saved team or bot.', { optional: true })
  id?: string;

  @BooleanField('Set to true to have the side drawn from the seed.', { optional: true })
  random?: boolean;

  @NameField('What the play-by-play calls the side.', { optional: true })
  name?: string;

  @ColorField('A colour to draw the side in: a CSS name, or hex.', { optional: true })
  color?: string;
}
