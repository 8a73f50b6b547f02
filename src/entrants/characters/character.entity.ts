import type { AbilityName } from '../../games/rpg/rules/abilities/ability.js';
import type { ClassDesign } from '../../games/rpg/rules/classes.js';
import { IntColumn, JsonColumn, TextColumn } from '../../platform/database/columns.js';
import { SavedEntity, SavedTable } from '../saved/saved.entity.js';

@SavedTable('characters')
export class CharacterEntity extends SavedEntity {
  /** A built-in class's key, or a saved class's id. */
  @TextColumn() class!: string;
}

@SavedTable('character_classes')
export class CharacterClassEntity extends SavedEntity implements ClassDesign {
  @IntColumn() cost!: number;
  @IntColumn() health!: number;
  @IntColumn() strength!: number;
  @IntColumn() mana!: number;
  @IntColumn() intelligence!: number;
  @JsonColumn() abilities!: AbilityName[];
  /** Null in a class that an earlier release saved. */
  @JsonColumn({ nullable: true }) abilityIds!: string[] | null;
}
