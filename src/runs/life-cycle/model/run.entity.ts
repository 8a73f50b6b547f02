import { Column, Entity, ForeignKey, Index, Raw } from 'typeorm';
import {
  IdColumn,
  IntColumn,
  JsonColumn,
  NumberColumn,
  PrimaryIdColumn,
  TextColumn,
  TimeColumn,
  whereSet,
} from '../../../platform/database/columns.js';
import { WorkspaceEntity } from '../../../platform/database/workspace.entity.js';
import type { RunStatus } from './run-status.js';

export interface RunFailure {
  code: string;
  message: string;
}

/** Spelt as the indexes have it, or SQLite would not use them. */
export const IN_A_LINE = { lineId: Raw((column) => `${column} IS NOT NULL`) };

/** A piece of submitted work, of any kind. This row is the truth; the queue only wakes a worker. */
@Entity('runs')
// With `names`, so that SQLite finds a name without reading each run's large row.
@Index('runs_by_workspace', ['workspaceId', 'kind', 'id', 'names'])
@Index('runs_by_game', ['workspaceId', 'kind', 'game', 'id'])
@Index('runs_by_kind_and_status', ['workspaceId', 'kind', 'status', 'id'])
@Index('runs_by_turn', ['status', 'turn', 'id'])
@Index('runs_by_status', ['workspaceId', 'status', 'turn'])
@Index('runs_by_parent', ['parentId', 'parentPhase'], whereSet('parentId'))
@Index('runs_by_owner', ['ownerId', 'kind', 'id'], whereSet('ownerId'))
@Index('runs_by_league', ['leagueId', 'kind', 'id'], whereSet('leagueId'))
@Index('runs_by_league_and_status', ['leagueId', 'kind', 'status', 'id'], whereSet('leagueId'))
@Index('runs_by_opponent', ['opponentId', 'id'], whereSet('opponentId'))
@Index('runs_by_line', ['lineId', 'status', 'lineTurn'], whereSet('lineId'))
@Index('runs_in_lines', ['workspaceId', 'status', 'lineTurn', 'id'], whereSet('lineId'))
@Index('runs_in_lines_by_turn', ['workspaceId', 'status', 'turn'], whereSet('lineId'))
@ForeignKey(() => RunEntity, ['parentId'], ['id'], { name: 'runs_parent', onDelete: 'CASCADE' })
@ForeignKey(() => WorkspaceEntity, ['workspaceId'], ['id'], { name: 'runs_workspace' })
export class RunEntity<Spec extends object = object, Output extends object = object> {
  @PrimaryIdColumn() id!: string;
  @IdColumn() workspaceId!: string;
  /** The key that submitted it, if one did. */
  @IdColumn({ nullable: true }) keyId!: string | null;
  /** The user that submitted it or its parent, if one did. */
  @IdColumn({ nullable: true }) ownerId!: string | null;
  /** The league that it or its parent is played in. */
  @IdColumn({ nullable: true }) leagueId!: string | null;
  /** For a challenge, the user who was challenged. */
  @IdColumn({ nullable: true }) opponentId!: string | null;
  @TextColumn() kind!: string;
  @TextColumn() game!: string;
  @IntColumn() rulesVersion!: number;
  @TextColumn() seed!: string;
  /** The run's own copy of its entrants and rules. */
  @JsonColumn() spec!: Spec;
  @JsonColumn({ nullable: true }) metadata!: object | null;
  /** The names that it can be found by, as `nameKey` has them, one to a line. */
  @TextColumn({ nullable: true, select: false }) names?: string | null;
  /** Null in a run that is older than programs. */
  @Column({ type: 'boolean', nullable: true }) hasPrograms!: boolean | null;

  @TextColumn() status!: RunStatus;
  /** Set while it is paused or cancelled by a caller with MANAGE, which no other may undo. */
  @TimeColumn({ nullable: true }) managerStoppedAt!: number | null;
  @NumberColumn() progress!: number;
  @JsonColumn({ nullable: true }) output!: Output | null;
  @JsonColumn({ nullable: true }) error!: RunFailure | null;

  /** Its place in the queue, among the runs of all workspaces. */
  @IntColumn() turn!: number;
  /** The user, or else the league, in whose line it waits. Null for a key's run. */
  @IdColumn({ nullable: true }) lineId!: string | null;
  /** Its place among the runs in all of its workspace's lines. */
  @IntColumn({ default: 0 }) lineTurn!: number;
  /** Raised whenever the run is queued again. A write with another number is stale. */
  @IntColumn() attempt!: number;
  /** The attempts that crashed or threw. One that was handed back at a shutdown does not count. */
  @IntColumn() failures!: number;
  /** While queued: the time before which it is not tried. */
  @TimeColumn() dueAt!: number;
  /** While running: when its worker counts as dead, unless that renews the lease. */
  @TimeColumn({ nullable: true }) leaseExpiresAt!: number | null;

  /** For a child, the run that waits for it, and the phase of that run to which it belongs. */
  @IdColumn({ nullable: true }) parentId!: string | null;
  @IntColumn({ nullable: true, name: 'parentStage' }) parentPhase!: number | null;
  /** The phases that it has handed to children so far. */
  @IntColumn({ name: 'stage' }) phase!: number;
  /** What it remembers between phases. It can be large, so only a worker's claim reads it. */
  @JsonColumn({ nullable: true, select: false }) state?: object | null;
  /** The children of this phase that have not completed. */
  @IntColumn() waitingFor!: number;
  /** Its progress once they all have. */
  @NumberColumn({ name: 'stageProgress' }) phaseProgress!: number;

  @TimeColumn() createdAt!: number;
  @TimeColumn({ nullable: true }) startedAt!: number | null;
  @TimeColumn({ nullable: true }) finishedAt!: number | null;
}
