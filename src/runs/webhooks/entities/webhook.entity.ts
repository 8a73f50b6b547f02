import { Column, Entity, ForeignKey, Index, type EntityManager } from 'typeorm';
import {
  IdColumn,
  JsonColumn,
  PrimaryIdColumn,
  TextColumn,
  TimeColumn,
} from '../../../platform/database/columns.js';
import { WorkspaceEntity } from '../../../platform/database/workspace.entity.js';

@Entity('webhooks')
@Index('webhooks_by_workspace', ['workspaceId', 'id'])
@ForeignKey(() => WorkspaceEntity, ['workspaceId'], ['id'], { name: 'webhooks_workspace' })
export class WebhookEntity {
  @PrimaryIdColumn() id!: string;
  @IdColumn() workspaceId!: string;
  @TextColumn() url!: string;
  /** Whether an open server took the URL. A worker may lack ADMIN_KEY, and so cannot tell. */
  @Column({ type: 'boolean' }) isFromOpenMode!: boolean;
  @JsonColumn() events!: string[];
  /** Null while it is enabled. */
  @TextColumn({ nullable: true }) disabledReason!: 'GONE' | 'REQUESTED' | null;
  /** Set while its receiver is overloaded: nothing is sent before then, and one at a time after. */
  @TimeColumn({ nullable: true }) slowedUntil!: number | null;
  /** Stored as it is, because signing needs it. */
  @TextColumn() secret!: string;
  @TextColumn({ nullable: true }) previousSecret!: string | null;
  @TimeColumn({ nullable: true }) previousSecretExpiresAt!: number | null;
  @TimeColumn() createdAt!: number;
  @TimeColumn() updatedAt!: number;
}

/**
 * Holds a webhook until the transaction ends. Whoever changes it or its deliveries does this first,
 * so processes take turns. It does not hold up a run that is adding a delivery.
 */
export function lockWebhook(manager: EntityManager, id: string): Promise<WebhookEntity | null> {
  const query = manager.createQueryBuilder(WebhookEntity, 'webhook').where({ id });
  if (manager.dataSource.options.type === 'postgres') query.setLock('for_no_key_update');
  return query.getOne();
}
