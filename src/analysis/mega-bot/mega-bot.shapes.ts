import { color, name } from '../../engine/input/fields.js';
import { NEW_SAVED_FIELDS } from '../../entrants/saved/saved.shapes.js';
import { given, Input } from '../../platform/shapes/shape.js';

export const SAVE_SUMMARY = 'Saves the MegaBot of a completed arena as a new bot.';

@Input('SaveMegaBotInput', 'What to call a MegaBot.')
export class SaveMegaBotInput extends given({
  name: name('Left out, it is BattleMegaBot.', { optional: true }),
  color: color('A colour to draw it in: a CSS name, or hex.', { optional: true }),
  ...NEW_SAVED_FIELDS,
}) {}
