import { ColorField, NameField } from '../../platform/shapes/fields.js';
import { Input } from '../../platform/shapes/shape.js';

export const SAVE_SUMMARY = 'Saves the MegaBot of a completed arena as a new bot.';

@Input('SaveMegaBotInput', 'What to call a MegaBot.')
export class SaveMegaBotInput {
  @NameField('Left out, it is BattleMegaBot.', { optional: true }) name?: string;
  @ColorField('A colour to draw it in: a CSS name, or hex.', { optional: true }) color?: string;
}
