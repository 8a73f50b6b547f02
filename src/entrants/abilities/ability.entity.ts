import type {
  AbilityDesign,
  Condition,
  Effect,
  Target,
} from '../../games/rpg/rules/custom/design.js';
import { IntColumn, JsonColumn, TextColumn } from '../../platform/database/columns.js';
import { SavedEntity, SavedTable } from '../saved/saved.entity.js';

@SavedTable('abilities')
export class AbilityEntity extends SavedEntity implements AbilityDesign {
  @IntColumn() manaCost!: number;
  @TextColumn() condition!: Condition;
  @IntColumn() healthPercent!: number;
  @TextColumn() target!: Target;
  @JsonColumn() effects!: Effect[];
}
