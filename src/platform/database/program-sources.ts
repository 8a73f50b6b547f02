// A workspace stores each source once, for as long as anything holds it. Whatever takes
// or drops a hold does so under the workspace's lock, so no source goes while it is being taken.
import {
  Entity,
  ForeignKey,
  In,
  PrimaryColumn,
  type EntityManager,
  type SelectQueryBuilder,
} from 'typeorm';
import { quote } from '../../engine/input/fault.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import type {
  Language,
  ProgramCode,
  ProgramReference,
  Sources,
} from '../../engine/programs/program.js';
import type { Caller } from '../caller.js';
import { inGroups } from '../in-groups.js';
import type { Owned } from '../saved-rights.js';
import { JsonColumn, PrimaryIdColumn, TextColumn } from './columns.js';
import type { Database } from './database.js';
import { lockWorkspace, WorkspaceEntity } from './workspace.entity.js';

const HASHES_PER_QUERY = 500;

/** A table whose rows hold sources. `owner` is SQL for the user whose source the row `held` has. */
interface Holder {
  table: string;
  owner: string;
}

const REVISIONS: Holder = {
  table: 'program_revisions',
  owner: '(SELECT "ownerId" FROM programs WHERE programs.id = held."programId")',
};
const RUNS: Holder = { table: 'run_programs', owner: 'held."ownerId"' };
const ENTRIES: Holder = { table: 'league_entries', owner: 'held."sourceOwnerId"' };
const HOLDERS: Holder[] = [REVISIONS, ENTRIES, RUNS];

const IS_UNHELD = HOLDERS.map(
  ({ table }) => `NOT EXISTS (SELECT 1 FROM ${table} held
      WHERE held."workspaceId" = program_sources."workspaceId" AND held.hash = program_sources.hash)`,
).join(' AND ');

@Entity('program_sources')
@ForeignKey(() => WorkspaceEntity, ['workspaceId'], ['id'], { name: 'program_sources_workspace' })
export class ProgramSourceEntity implements ProgramCode {
  @PrimaryIdColumn() workspaceId!: string;
  @PrimaryColumn({ type: 'text' }) hash!: string;
  @TextColumn() language!: Language;
  /** As JSON, since PostgreSQL's text refuses a NUL. */
  @JsonColumn() source!: string;
}

type SourceKey = Pick<ProgramSourceEntity, 'workspaceId' | 'hash'>;

/** For a table whose rows hold a source by their `workspaceId` and `hash`. */
export function HoldsSource(name: string): ClassDecorator {
  const key = ['workspaceId', 'hash'] as const;
  return ForeignKey(() => ProgramSourceEntity, key, key, { name });
}

/** The code of these programs, for a thread that plays them. One that is not stored is left out. */
export async function sourcesOf(
  database: Database,
  workspaceId: string,
  programs: readonly { hash: string }[],
): Promise<Sources> {
  const sources: Record<string, ProgramCode> = {};
  for (const hashes of hashGroups(programs.map(({ hash }) => hash))) {
    const rows = await database.read((manager) =>
      manager.findBy(ProgramSourceEntity, { workspaceId, hash: In(hashes) }),
    );
    for (const { hash, language, source } of rows) sources[hash] = { language, source };
  }
  return sources;
}

/** The language of a stored source. It does not read the source. */
export async function storedLanguage(
  manager: EntityManager,
  where: SourceKey,
): Promise<Language | null> {
  const select = { workspaceId: true, hash: true, language: true };
  return (await manager.findOne(ProgramSourceEntity, { select, where }))?.language ?? null;
}

/** The transaction must have locked the workspace, and must go on to hold the source. */
export async function storeSource(manager: EntityManager, row: ProgramSourceEntity): Promise<void> {
  await manager
    .createQueryBuilder()
    .insert()
    .into(ProgramSourceEntity)
    .values(row)
    .orIgnore()
    .execute();
}

/**
 * Stores the sources that are new, and tells by its hash whose each is, for the holds that the
 * transaction must go on to make. Only giving a source makes it one's own: a hold that is taken
 * otherwise passes on the owner of an earlier one, and so gives no one a new right.
 */
export async function takeSources(
  manager: EntityManager,
  { workspaceId, ownerId }: { workspaceId: string; ownerId: string | null },
  programs: readonly ProgramReference[],
  given: ReadonlyMap<string, ProgramCode>,
): Promise<Map<string, string | null>> {
  const owners = new Map<string, string | null>();
  for (const program of programs) {
    const { hash } = program;
    if (owners.has(hash)) continue;
    const source = { workspaceId, hash };
    const code = given.get(hash);
    const earlier = await anyHoldOn(manager, source);
    if (!earlier) {
      if (!code) throw deletedMeanwhile(program);
      await storeSource(manager, { ...source, ...code });
    }
    const isOwn = ownerId !== null && (!!code || (await isSourceOf(manager, source, ownerId)));
    owners.set(hash, isOwn ? ownerId : (earlier?.ownerId ?? null));
  }
  return owners;
}

/** Whether the user has saved or given this source. With null, whether it is held as no user's. */
export async function isSourceOf(
  manager: EntityManager,
  source: SourceKey,
  ownerId: string | null,
  holders = HOLDERS,
): Promise<boolean> {
  for (const holder of holders) {
    const whose = `${holder.owner} ${ownerId === null ? 'IS NULL' : '= :ownerId'}`;
    if (await holdsOn(manager, source, holder).andWhere(whose, { ownerId }).getRawOne())
      return true;
  }
  return false;
}

/** Whether the key gave this source in place, for a run that is still stored. */
export async function wasGivenBy(
  manager: EntityManager,
  source: SourceKey,
  keyId: string | null,
): Promise<boolean> {
  if (keyId === null) return false;
  const holds = holdsOn(manager, source, RUNS).andWhere('held."ownerKeyId" = :keyId', { keyId });
  return (await holds.getRawOne()) !== undefined;
}

/**
 * Whether one who may not play users' things may name a source by its hash, which league matches
 * show. A user may name its own and those of unowned programs, and a key any that is no user's.
 */
export async function mayNameSource(
  manager: EntityManager,
  source: SourceKey,
  { userId, keyId }: Pick<Caller, 'userId' | 'keyId'>,
): Promise<boolean> {
  if (await isSourceOf(manager, source, userId)) return true;
  if (userId !== null) return isSourceOf(manager, source, null, [REVISIONS]);
  return wasGivenBy(manager, source, keyId);
}

export function deletedMeanwhile({ name }: ProgramReference): InvalidInput {
  return InvalidInput.at('', `The program ${quote(name)} was deleted a moment ago.`);
}

/** Deletes those of the sources that nothing holds any longer. */
export async function dropUnheldSources(
  manager: EntityManager,
  workspaceId: string,
  released: readonly string[],
): Promise<void> {
  for (const hashes of hashGroups(released)) {
    await lockWorkspace(manager, workspaceId);
    await manager
      .createQueryBuilder()
      .delete()
      .from(ProgramSourceEntity)
      .where({ workspaceId, hash: In(hashes) })
      .andWhere(IS_UNHELD)
      .execute();
  }
}

/** For whatever deletes many holders of one workspace, whose lock it must have. */
export async function dropUnheldSourcesIn(
  manager: EntityManager,
  workspaceId: string,
): Promise<void> {
  await manager
    .createQueryBuilder()
    .delete()
    .from(ProgramSourceEntity)
    .where({ workspaceId })
    .andWhere(IS_UNHELD)
    .execute();
}

/** For whatever deletes runs in bulk, and so does not know which sources they held. */
export async function dropAllUnheldSources(database: Database): Promise<void> {
  const unheld = await database.read((manager) =>
    manager.query<SourceKey[]>(
      `SELECT "workspaceId", hash FROM program_sources WHERE ${IS_UNHELD}`,
    ),
  );
  for (const workspaceId of new Set(unheld.map((row) => row.workspaceId))) {
    const own = unheld.filter((row) => row.workspaceId === workspaceId).map(({ hash }) => hash);
    for (const hashes of hashGroups(own))
      await database.write((manager) => dropUnheldSources(manager, workspaceId, hashes));
  }
}

async function anyHoldOn(manager: EntityManager, source: SourceKey): Promise<Owned | undefined> {
  for (const holder of HOLDERS) {
    const hold = await holdsOn(manager, source, holder).getRawOne<Owned>();
    if (hold) return hold;
  }
  return undefined;
}

/** One at most, since a million runs may hold the same source. */
function holdsOn(
  manager: EntityManager,
  source: SourceKey,
  { table, owner }: Holder,
): SelectQueryBuilder<object> {
  return manager
    .createQueryBuilder()
    .select(owner, 'ownerId')
    .from(table, 'held')
    .where('held."workspaceId" = :workspaceId AND held.hash = :hash', source)
    .limit(1);
}

function hashGroups(hashes: readonly string[]): string[][] {
  return inGroups([...new Set(hashes)], HASHES_PER_QUERY);
}
