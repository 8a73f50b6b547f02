import { Entity } from 'typeorm';
import { IntColumn, PrimaryIdColumn } from '../../platform/database/columns.js';

/** The rated matches between two saved entrants. It outlives the matches, and the entrants. */
@Entity('rated_pairs')
export class RatedPairEntity {
  @PrimaryIdColumn() workspaceId!: string;
  @PrimaryIdColumn() game!: string;
  /** The lower of the two ids. */
  @PrimaryIdColumn() firstId!: string;
  @PrimaryIdColumn() secondId!: string;
  @IntColumn() firstWins!: number;
  @IntColumn() secondWins!: number;
  @IntColumn() draws!: number;
}
