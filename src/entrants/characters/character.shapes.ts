import { CLASS_FIELD } from '../../games/rpg/classes.js';
import { NameField, ObjectField } from '../../platform/shapes/fields.js';
import { declare, Input, Output } from '../../platform/shapes/shape.js';
import { RecordView } from '../records/record.shapes.js';
import { SavedView } from '../saved/saved.shapes.js';

@Input('CreateCharacterInput', 'A new RPG character.')
export class CreateCharacterInput {
  @NameField('Its name.') name!: string;
  @declare(CLASS_FIELD) class!: string;
}

@Input('UpdateCharacterInput', 'Changes to a character. What is left out stays.')
export class UpdateCharacterInput {
  @NameField('A new name.', { optional: true }) name?: string;
  @declare({ ...CLASS_FIELD, optional: true }) class?: string;
}

@Output('Character', 'A saved RPG character, which any team can field by `characterId`.')
export class CharacterView extends SavedView {
  @declare(CLASS_FIELD) class!: string;
  @ObjectField('How the sides that it fought on have fared.', RecordView) record!: RecordView;
}
