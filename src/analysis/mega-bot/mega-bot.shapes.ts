import { color, name } from '../../engine/input/fields.js';
import { given, Input } from '../../platform/shapes/shape.js';

export const SAVE_SUMMARY = 'Saves the MegaBot of a completed arena as a new bot.';

@Input('SaveMegaBotInput', 'What to call a MegaBot.')
export class SaveMegaBotInput extends given({
  name: name('Left out, it is BattleMegaBot.', { optional: true }),
  color: color('A colour to draw it in: a CSS name, or hex.', { optional: true }),
}) {}
