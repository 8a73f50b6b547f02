import { Entity, ForeignKey, Index } from 'typeorm';
import type { Scope } from '../../platform/caller.js';
import {
  IdColumn,
  JsonColumn,
  PrimaryIdColumn,
  TextColumn,
  TimeColumn,
} from '../../platform/database/columns.js';
import { WorkspaceEntity } from '../../platform/database/workspace.entity.js';

@Entity('api_keys')
@Index('api_keys_by_hash', ['hash'], { unique: true })
@Index('api_keys_by_workspace', ['workspaceId', 'id'])
@ForeignKey(() => WorkspaceEntity, ['workspaceId'], ['id'], { name: 'api_keys_workspace' })
export class KeyEntity {
  @PrimaryIdColumn() id!: string;
  @IdColumn() workspaceId!: string;
  @TextColumn() name!: string;
  @JsonColumn() scopes!: Scope[];
  /** The key itself is never stored. */
  @TextColumn() hash!: string;
  @TextColumn() ending!: string;
  @TimeColumn() createdAt!: number;
  @TimeColumn({ nullable: true }) revokedAt!: number | null;
}
