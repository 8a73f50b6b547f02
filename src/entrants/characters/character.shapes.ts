import { name, object } from '../../engine/input/fields.js';
import { CLASS_FIELD } from '../../games/rpg/classes.js';
import { complete, given, Input, Output } from '../../platform/shapes/shape.js';
import { RecordView } from '../records/record.shapes.js';
import { SavedView } from '../saved/saved.shapes.js';

@Input('CreateCharacterInput', 'A new RPG character.')
export class CreateCharacterInput extends given({
  name: name('Its name.'),
  class: CLASS_FIELD,
}) {}

@Input('UpdateCharacterInput', 'Changes to a character. What is left out stays.')
export class UpdateCharacterInput extends given({
  name: name('A new name.', { optional: true }),
  class: { ...CLASS_FIELD, optional: true },
}) {}

@Output('Character', 'A saved RPG character, which any team can field by `characterId`.')
export class CharacterView extends complete({
  ...SavedView.fields,
  class: CLASS_FIELD,
  record: object('How the sides that it fought on have fared.', RecordView),
}) {}
