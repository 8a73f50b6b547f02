import { Entity, ForeignKey, Index } from 'typeorm';
import {
  IdColumn,
  JsonColumn,
  PrimaryIdColumn,
  TextColumn,
  TimeColumn,
  whereSet,
} from '../../platform/database/columns.js';
import { WorkspaceEntity } from '../../platform/database/workspace.entity.js';

/** The columns of everything that users name and keep: teams, characters, classes and so on. */
export abstract class SavedEntity {
  @PrimaryIdColumn() id!: string;
  @IdColumn() workspaceId!: string;
  /** The user whose it is. Null for one of the workspace's own. */
  @IdColumn({ nullable: true }) ownerId!: string | null;
  @TextColumn() name!: string;
  @JsonColumn({ nullable: true }) metadata!: object | null;
  @TimeColumn() createdAt!: number;
  @TimeColumn() updatedAt!: number;
}

/** The table of a saved kind, with the indexes that its lists need. */
export function SavedTable(table: string): ClassDecorator {
  return (entity) => {
    Entity(table)(entity);
    Index(`${table}_by_workspace`, ['workspaceId', 'id'])(entity);
    Index(`${table}_by_owner`, ['ownerId', 'id'], whereSet('ownerId'))(entity);
    ForeignKey(() => WorkspaceEntity, ['workspaceId'], ['id'], { name: `${table}_workspace` })(
      entity,
    );
  };
}

/** One saved thing's need of another, which therefore cannot be deleted. */
@Entity('saved_uses')
@Index('saved_uses_by_used', ['usedId'])
export class SavedUseEntity {
  @PrimaryIdColumn() userId!: string;
  @PrimaryIdColumn() usedId!: string;
  /** How an error names the user, such as `team "Reds"`. */
  @TextColumn() userLabel!: string;
}
