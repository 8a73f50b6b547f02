import { Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { UserEntity } from '../../../access/users/user.entity.js';
import type { StoredEntrant } from '../../../engine/entry/enter.js';
import type { SavedRow } from '../../../engine/entry/saved.js';
import type { PlaybookName } from '../../../engine/game.js';
import type { Fault } from '../../../engine/input/fault.js';
import { DEFAULT_PLAYBOOK } from '../../../engine/playbooks.js';
import type { ProgramReference } from '../../../engine/programs/program.js';
import {
  IdColumn,
  IntColumn,
  JsonColumn,
  PrimaryIdColumn,
  TextColumn,
  TimeColumn,
} from '../../../platform/database/columns.js';
import { HoldsSource } from '../../../platform/database/program-sources.js';
import { WorkspaceEntity } from '../../../platform/database/workspace.entity.js';
import { RunEntity } from '../../../runs/life-cycle/model/run.entity.js';
import type { Format } from '../../tournaments/rules/pairing.js';

export type LeagueStatus = 'SCHEDULED' | 'OPEN' | 'CLOSED' | 'COMPLETED';
/** What every entry plays, or ANY where each chooses. */
export type LeaguePlaybook = PlaybookName | 'ANY';
export type EntryStatus = 'LIVE' | 'REPLACED' | 'REFUSED';

@Entity('leagues')
@Index('leagues_by_workspace', ['workspaceId', 'id'])
@Index('leagues_by_deadline', ['status', 'closesAt'])
@Index('leagues_by_join_code', ['joinCode'], { unique: true })
@Index('leagues_by_final', ['finalId'])
@ForeignKey(() => WorkspaceEntity, ['workspaceId'], ['id'], { name: 'leagues_workspace' })
@ForeignKey(() => RunEntity, ['finalId'], ['id'], { name: 'leagues_final', onDelete: 'SET NULL' })
export class LeagueEntity {
  @PrimaryIdColumn() id!: string;
  @IdColumn() workspaceId!: string;
  @TextColumn() name!: string;
  /** What a search by name compares, since each database folds letter case in its own way. */
  @TextColumn() nameKey!: string;
  @TextColumn() game!: string;
  /** As an input gives them, with the game's fair values filled in. */
  @JsonColumn() rules!: object;
  /** The saved things that the rules name, as they stood when the league was made. */
  @JsonColumn() pinned!: Record<string, SavedRow>;
  /** Null in a league from before there was a choice, which keeps to CLASSIC. */
  @TextColumn({ nullable: true }) playbook!: LeaguePlaybook | null;
  @JsonColumn({ nullable: true }) metadata!: object | null;

  /** It stays OPEN until its close has been announced. `statusOf` also reads the clock. */
  @TextColumn() status!: Exclude<LeagueStatus, 'SCHEDULED'>;
  @TimeColumn({ nullable: true }) opensAt!: number | null;
  @TimeColumn({ nullable: true }) closesAt!: number | null;

  /** Stored as it is, because a teacher shows it again and again. */
  @TextColumn({ nullable: true }) joinCode!: string | null;
  @IntColumn() joinLimit!: number;
  @IntColumn() joinCount!: number;
  @IntColumn() lastMemberNumber!: number;

  @TextColumn() finalFormat!: Format;
  @IntColumn() finalSize!: number;
  @IntColumn() finalMatchesPerPairing!: number;
  @IdColumn({ nullable: true }) finalId!: string | null;

  @TimeColumn() createdAt!: number;
  @TimeColumn() updatedAt!: number;
}

export function statusOf({ status, opensAt, closesAt }: LeagueEntity): LeagueStatus {
  if (status !== 'OPEN') return status;
  const now = Date.now();
  if (closesAt !== null && closesAt <= now) return 'CLOSED';
  return opensAt !== null && now < opensAt ? 'SCHEDULED' : 'OPEN';
}

export function playbookOf({ playbook }: LeagueEntity): LeaguePlaybook {
  return playbook ?? DEFAULT_PLAYBOOK;
}

export function hasClosed(league: LeagueEntity): boolean {
  return ['CLOSED', 'COMPLETED'].includes(statusOf(league));
}

@Entity('league_members')
@Index('league_members_by_user', ['userId', 'leagueId'])
@BelongsToLeague('league_members_league')
@ForeignKey(() => UserEntity, ['userId'], ['id'], { name: 'league_members_user' })
export class MemberEntity {
  @PrimaryIdColumn() leagueId!: string;
  @PrimaryIdColumn() userId!: string;
  @IdColumn() workspaceId!: string;
  /** From 1, in the order of joining. None is used twice. */
  @IntColumn() number!: number;
  /** Kept here, so that a grade outlasts the final's run. */
  @IntColumn({ nullable: true }) finalPlace!: number | null;
  @TimeColumn() joinedAt!: number;
}

/** Nothing but its status changes once it is stored. */
@Entity('league_entries')
@Index('league_entries_by_member', ['leagueId', 'userId', 'id'])
@Index('league_entries_by_status', ['leagueId', 'status', 'userId'])
@Index('league_entries_by_source', ['workspaceId', 'hash'])
@BelongsToLeague('league_entries_league')
@HoldsSource('league_entries_source')
export class EntryEntity {
  @PrimaryIdColumn() id!: string;
  @IdColumn() workspaceId!: string;
  @IdColumn() leagueId!: string;
  @IdColumn() userId!: string;
  @TextColumn() status!: EntryStatus;
  @IntColumn({ nullable: true }) revision!: number | null;
  @TextColumn() name!: string;
  @TextColumn({ nullable: true }) color!: string | null;
  @JsonColumn({ nullable: true }) program!: ProgramReference | null;
  /** As an input gives a side, but never with a source. */
  @JsonColumn() side!: object;
  @JsonColumn() faults!: Fault[];
  /** What plays. Null if it was refused. */
  @JsonColumn({ nullable: true, select: false }) snapshot?: StoredEntrant | null;
  /** The source that an accepted entry holds. */
  @TextColumn({ nullable: true }) hash!: string | null;
  /** Null where the member plays a program that it may not read. */
  @IdColumn({ nullable: true }) sourceOwnerId!: string | null;
  /** Apart from the workspace's sources, each of which has passed its check and can be played. */
  @JsonColumn({ nullable: true, select: false }) refusedSource?: string | null;
  @TimeColumn() createdAt!: number;
}

/** A link that reads one league. Like a key, it is stored only as a hash. */
@Entity('league_links')
@Index('league_links_by_league', ['leagueId'])
@BelongsToLeague('league_links_league')
export class LeagueLinkEntity {
  @PrimaryColumn({ type: 'text' }) hash!: string;
  @IdColumn() leagueId!: string;
  @IdColumn() workspaceId!: string;
  @TimeColumn() createdAt!: number;
}

function BelongsToLeague(name: string): ClassDecorator {
  return ForeignKey(() => LeagueEntity, ['leagueId'], ['id'], { name, onDelete: 'CASCADE' });
}
