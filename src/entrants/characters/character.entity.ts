import { TextColumn } from '../../platform/database/columns.js';
import { SavedEntity, SavedTable } from '../saved/saved.entity.js';

@SavedTable('characters')
export class CharacterEntity extends SavedEntity {
  /** A built-in class's key, or a saved class's id. */
  @TextColumn() class!: string;
}
