import { IntColumn, JsonColumn } from '../../../platform/database/columns.js';
import { SavedEntity, SavedTable } from '../../../saved/saved.entity.js';
import type { AbilityName, ClassDesign } from '../rules/index.js';

@SavedTable('character_classes')
export class CharacterClassEntity extends SavedEntity implements ClassDesign {
  @IntColumn() cost!: number;
  @IntColumn() health!: number;
  @IntColumn() strength!: number;
  @IntColumn() mana!: number;
  @IntColumn() intelligence!: number;
  @JsonColumn() abilities!: AbilityName[];
}
