import { Entity } from 'typeorm';
import { IntColumn, PrimaryIdColumn } from '../../platform/database/columns.js';

/** The record of a saved team, character or bot. */
@Entity('records')
export class RecordEntity {
  @PrimaryIdColumn() entrantId!: string;
  @IntColumn() won!: number;
  @IntColumn() lost!: number;
  @IntColumn() drawn!: number;
}
