import { Entity, ForeignKey, Index, Column, type EntityManager } from 'typeorm';
import type { StoredEntrant } from '../../engine/entry/enter.js';
import {
  IdColumn,
  IntColumn,
  JsonColumn,
  NumberColumn,
  PrimaryIdColumn,
  TextColumn,
} from '../../platform/database/columns.js';
import { WorkspaceEntity } from '../../platform/database/workspace.entity.js';

const CASCADE = { onDelete: 'CASCADE' } as const;

/** What a league's matches are played under. It is stored with the first entry. */
@Entity('ladders')
@Index('ladders_by_workspace', ['workspaceId'])
@ForeignKey(() => WorkspaceEntity, ['workspaceId'], ['id'], {
  name: 'ladders_workspace',
  ...CASCADE,
})
export class LadderEntity {
  /** The league's. */
  @PrimaryIdColumn() id!: string;
  @IdColumn() workspaceId!: string;
  @TextColumn() game!: string;
  @IntColumn() rulesVersion!: number;
  @JsonColumn() terms!: { rules: unknown; givenRules?: object };
  @IntColumn() matchesPerSide!: number;
  /** Its live entries. */
  @IntColumn() size!: number;
  /** Raised by whatever may change the standings. */
  @IntColumn() version!: number;
}

/** An entry whose results count. One that is replaced is deleted, and its meetings with it. */
@Entity('ladder_entries')
@Index('ladder_entries_by_user', ['leagueId', 'userId'], { unique: true })
@Index('ladder_entries_by_rating', ['leagueId', 'rating'])
@ForeignKey(() => LadderEntity, ['leagueId'], ['id'], { name: 'ladder_entries_ladder', ...CASCADE })
export class LadderEntryEntity {
  @PrimaryIdColumn() id!: string;
  @IdColumn() leagueId!: string;
  /** Null, like `entrant`, once it has left and only its results remain. */
  @IdColumn({ nullable: true }) userId!: string | null;
  @JsonColumn({ nullable: true, select: false }) entrant?: StoredEntrant | null;
  /** With `deviation`, the `Guess` by which opponents are chosen. */
  @NumberColumn() rating!: number;
  @NumberColumn() deviation!: number;
  @IntColumn() meetings!: number;
  @IdColumn({ nullable: true }) lastForfeitMatchId!: string | null;
}

/** All the matches of two entries. Those still owed are played by the first one's placement. */
@Entity('ladder_meetings')
@Index('ladder_meetings_by_second', ['secondId'])
@Index('ladder_meetings_by_league', ['leagueId', 'firstId', 'secondId'])
@ForeignKey(() => LadderEntryEntity, ['firstId'], ['id'], {
  name: 'ladder_meetings_first',
  ...CASCADE,
})
@ForeignKey(() => LadderEntryEntity, ['secondId'], ['id'], {
  name: 'ladder_meetings_second',
  ...CASCADE,
})
export class MeetingEntity {
  @PrimaryIdColumn() firstId!: string;
  @PrimaryIdColumn() secondId!: string;
  @IdColumn() leagueId!: string;
  /** The matches still to be counted with the first at home, and with the first away. */
  @IntColumn() homeOwed!: number;
  @IntColumn() awayOwed!: number;
  @IntColumn() firstWins!: number;
  @IntColumn() secondWins!: number;
  @IntColumn() draws!: number;
  @IntColumn() firstForfeits!: number;
  @IntColumn() secondForfeits!: number;
}

/** The work that is left for an entry. It outlasts a replaced entry until its run has wound up. */
@Entity('ladder_placements')
@Index('ladder_placements_by_league', ['leagueId'])
@ForeignKey(() => LadderEntity, ['leagueId'], ['id'], {
  name: 'ladder_placements_ladder',
  ...CASCADE,
})
export class PlacementEntity {
  @PrimaryIdColumn() entryId!: string;
  @IdColumn() leagueId!: string;
  /** The run that does the work. It may have failed, or have been deleted. */
  @IdColumn() runId!: string;
  /** The opponents that later phases are to choose. */
  @IntColumn() unbooked!: number;
  /** The runs that it has lost since one of its matches last counted. */
  @IntColumn() restarts!: number;
  /** Whether some of its run's matches are no longer owed. */
  @Column({ type: 'boolean' }) isStale!: boolean;
}

export const NOTHING_OWED = { homeOwed: 0, awayOwed: 0 };

/**
 * Every write to a ladder's rows comes after this, so entries that arrive together take turns.
 * Whoever also locks runs locks those first. Null if the league has no ladder.
 */
export async function lockLadder(
  manager: EntityManager,
  id: string,
  { changesStandings = false } = {},
): Promise<LadderEntity | null> {
  const version = (): string => `version + ${Number(changesStandings)}`;
  await manager.update(LadderEntity, { id }, { version });
  return manager.findOneBy(LadderEntity, { id });
}
