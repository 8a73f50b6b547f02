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
  /** Those of the matches in which the first was at home. Release 1.0.0 counted no sides. */
  @IntColumn({ default: 0 }) firstHosted!: number;
  /** What the first scored in them: 2 for a win, and 1 for a draw. */
  @IntColumn({ default: 0 }) firstHomeHalves!: number;
  @IntColumn({ default: 0 }) secondHosted!: number;
  @IntColumn({ default: 0 }) secondHomeHalves!: number;
}
