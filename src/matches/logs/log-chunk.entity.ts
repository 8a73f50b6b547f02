import { Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { BytesColumn, IntColumn, PrimaryIdColumn } from '../../platform/database/columns.js';
import { RunEntity } from '../../runs/life-cycle/model/run.entity.js';
import type { StoredChunk } from './stored-chunk.js';

@Entity('log_chunks')
@ForeignKey(() => RunEntity, ['runId'], ['id'], { name: 'log_chunks_run', onDelete: 'CASCADE' })
export class LogChunkEntity implements StoredChunk {
  @PrimaryIdColumn() runId!: string;
  @PrimaryColumn({ type: 'integer' }) firstTick!: number;
  @IntColumn() lastTick!: number;
  @IntColumn() nextSequence!: number;
  @BytesColumn() events!: Uint8Array;
  @BytesColumn() frames!: Uint8Array;
  @BytesColumn({ nullable: true }) orders!: Uint8Array | null;
}
