import { Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { Language } from '../../engine/programs/program.js';
import {
  IdColumn,
  IntColumn,
  PrimaryIdColumn,
  TextColumn,
  TimeColumn,
} from '../../platform/database/columns.js';
import { HoldsSource } from '../../platform/database/program-sources.js';
import { SavedEntity, SavedTable } from '../saved/saved.entity.js';

/** A saved program. It repeats its latest revision, so that naming it takes one read. */
@SavedTable('programs')
export class ProgramEntity extends SavedEntity {
  @TextColumn() game!: string;
  @IntColumn() revision!: number;
  @TextColumn() language!: Language;
  @TextColumn() hash!: string;
}

@Entity('program_revisions')
@Index('program_revisions_by_source', ['workspaceId', 'hash'])
@ForeignKey(() => ProgramEntity, ['programId'], ['id'], {
  name: 'program_revisions_program',
  onDelete: 'CASCADE',
})
@HoldsSource('program_revisions_source')
export class ProgramRevisionEntity {
  @PrimaryIdColumn() programId!: string;
  @PrimaryColumn({ type: 'integer' }) revision!: number;
  @IdColumn() workspaceId!: string;
  @TextColumn() language!: Language;
  @TextColumn() hash!: string;
  @TimeColumn() createdAt!: number;
}
