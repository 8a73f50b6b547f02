import { Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import type { Side } from '../../engine/side.js';
import { BytesColumn, PrimaryIdColumn } from '../../platform/database/columns.js';
import { RunEntity } from '../../runs/life-cycle/model/run.entity.js';

/** Apart from the run's row, so that nothing that shows a run can show it by mistake. */
@Entity('program_logs')
@ForeignKey(() => RunEntity, ['runId'], ['id'], { name: 'program_logs_run', onDelete: 'CASCADE' })
export class ProgramLogEntity {
  @PrimaryIdColumn() runId!: string;
  @PrimaryColumn({ type: 'text' }) side!: Side;
  /** A `ProgramLog`, as packed JSON. */
  @BytesColumn() log!: Uint8Array;
}
