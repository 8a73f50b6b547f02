import { Entity, ForeignKey, Index } from 'typeorm';
import {
  IdColumn,
  IntColumn,
  JsonColumn,
  PrimaryIdColumn,
  TextColumn,
  TimeColumn,
} from '../../../platform/database/columns.js';
import { WebhookEntity } from './webhook.entity.js';

export type DeliveryStatus = 'PENDING' | 'DELIVERED' | 'FAILED';

export interface Attempt {
  startedAt: number;
  durationMilliseconds: number | null;
  statusCode: number | null;
  /** Null for a success. */
  error: string | null;
}

/** One event for one webhook: a row of the outbox, and afterwards its record. */
@Entity('webhook_deliveries')
@Index('webhook_deliveries_by_webhook', ['webhookId', 'id'])
@Index('webhook_deliveries_by_due_time', ['webhookId', 'dueAt'])
@Index('webhook_deliveries_by_status', ['status'])
@Index('webhook_deliveries_by_run', ['runId'])
@ForeignKey(() => WebhookEntity, ['webhookId'], ['id'], {
  name: 'webhook_deliveries_webhook',
  onDelete: 'CASCADE',
})
export class DeliveryEntity {
  /** Sent as `webhook-id`. */
  @PrimaryIdColumn() id!: string;
  @IdColumn() webhookId!: string;
  /** No foreign key, because a delivery outlives its run. */
  @IdColumn({ nullable: true }) runId!: string | null;
  @TextColumn() type!: string;
  @TextColumn() body!: string;
  @TextColumn() status!: DeliveryStatus;
  /** When to send it; during an attempt, when the lease ends. Null unless it is pending. */
  @TimeColumn({ nullable: true }) dueAt!: number | null;
  /** When the attempt under way began. Only that attempt decides what happens next. */
  @TimeColumn({ nullable: true }) claimedAt!: number | null;
  /** Its place in the schedule of retries. */
  @IntColumn() failures!: number;
  @JsonColumn() attempts!: Attempt[];
  @TimeColumn() createdAt!: number;
}

/** The state of a delivery that is to be sent at once, with every retry ahead of it. */
export function dueNow(): Pick<DeliveryEntity, 'status' | 'dueAt' | 'claimedAt' | 'failures'> {
  return { status: 'PENDING', dueAt: Date.now(), claimedAt: null, failures: 0 };
}
