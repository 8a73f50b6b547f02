import { Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { IdColumn, TimeColumn, whereSet } from '../../platform/database/columns.js';

/** A link that reads one run. Like a key, it is stored only as a hash. */
@Entity('run_shares')
@Index('run_shares_by_run', ['runId'])
@Index('run_shares_by_owner', ['ownerId'], whereSet('ownerId'))
@ForeignKey('runs', ['runId'], ['id'], { name: 'run_shares_run', onDelete: 'CASCADE' })
export class ShareEntity {
  @PrimaryColumn({ type: 'text' }) hash!: string;
  @IdColumn() runId!: string;
  @IdColumn() workspaceId!: string;
  /** The key that made it, if one did. */
  @IdColumn({ nullable: true }) keyId!: string | null;
  /** The user that made it, if one did. */
  @IdColumn({ nullable: true }) ownerId!: string | null;
  @TimeColumn() createdAt!: number;
}
