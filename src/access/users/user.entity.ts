import { Entity, ForeignKey, Index, type EntityManager } from 'typeorm';
import {
  IdColumn,
  JsonColumn,
  PrimaryIdColumn,
  TextColumn,
  TimeColumn,
} from '../../platform/database/columns.js';
import { WorkspaceEntity } from '../../platform/database/workspace.entity.js';
import { DomainError } from '../../platform/errors/domain-error.js';

/** A person inside a workspace. */
@Entity('users')
@Index('users_by_workspace', ['workspaceId', 'id'])
@Index('users_by_external_id', ['workspaceId', 'externalId'], { unique: true })
@ForeignKey(() => WorkspaceEntity, ['workspaceId'], ['id'], { name: 'users_workspace' })
export class UserEntity {
  @PrimaryIdColumn() id!: string;
  @IdColumn() workspaceId!: string;
  @TextColumn() name!: string;
  @TextColumn({ nullable: true }) externalId!: string | null;
  @JsonColumn({ nullable: true }) metadata!: object | null;
  @TimeColumn() createdAt!: number;
  @TimeColumn() updatedAt!: number;
}

@Entity('user_tokens')
@Index('user_tokens_by_hash', ['hash'], { unique: true })
@Index('user_tokens_by_user', ['userId', 'id'])
@Index('user_tokens_by_expiry', ['expiresAt'])
@ForeignKey(() => UserEntity, ['userId'], ['id'], { name: 'user_tokens_user', onDelete: 'CASCADE' })
export class UserTokenEntity {
  @PrimaryIdColumn() id!: string;
  @IdColumn() userId!: string;
  @IdColumn() workspaceId!: string;
  /** The token itself is never stored. */
  @TextColumn() hash!: string;
  @TextColumn() ending!: string;
  @TimeColumn() createdAt!: number;
  @TimeColumn() expiresAt!: number;
  @TimeColumn({ nullable: true }) revokedAt!: number | null;
}

/**
 * Holds the user's row until the transaction ends, so that nothing is stored for a user who is
 * being deleted. Whatever also locks the workspace does that first.
 */
export async function lockUser(manager: EntityManager, id: string): Promise<void> {
  const { affected } = await manager.update(UserEntity, { id }, { name: () => 'name' });
  if (affected !== 1) throw new DomainError('NOT_FOUND', 'The user was deleted a moment ago.');
}
