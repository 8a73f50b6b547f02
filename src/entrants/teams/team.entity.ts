import type { PlaybookName } from '../../engine/game.js';
import { IdColumn, JsonColumn, TextColumn } from '../../platform/database/columns.js';
import { SavedEntity, SavedTable } from '../saved/saved.entity.js';

@SavedTable('teams')
export class TeamEntity extends SavedEntity {
  @TextColumn() game!: string;
  @TextColumn({ nullable: true }) color!: string | null;
  @IdColumn({ nullable: true }) programId!: string | null;
  /** Null for CLASSIC. */
  @TextColumn({ nullable: true }) playbook!: PlaybookName | null;
  /** As the game's own check returned it, in the form of a side that is given in place. */
  @JsonColumn() roster!: object;
}
