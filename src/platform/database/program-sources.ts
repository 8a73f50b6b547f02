// A workspace stores each source once, for as long as a revision or a run holds it. Whatever takes
// or drops a hold does so under the workspace's lock, so no source goes while it is being taken.
import { Entity, ForeignKey, In, PrimaryColumn, type EntityManager } from 'typeorm';
import type { Language, ProgramCode, Sources } from '../../engine/programs/program.js';
import { inGroups } from '../in-groups.js';
import { JsonColumn, PrimaryIdColumn, TextColumn } from './columns.js';
import type { Database } from './database.js';
import { lockWorkspace, WorkspaceEntity } from './workspace.entity.js';

const HASHES_PER_QUERY = 500;

const IS_UNHELD = ['program_revisions', 'run_programs']
  .map(
    (table) => `NOT EXISTS (SELECT 1 FROM ${table} held
      WHERE held."workspaceId" = program_sources."workspaceId" AND held.hash = program_sources.hash)`,
  )
  .join(' AND ');

@Entity('program_sources')
@ForeignKey(() => WorkspaceEntity, ['workspaceId'], ['id'], { name: 'program_sources_workspace' })
export class ProgramSourceEntity implements ProgramCode {
  @PrimaryIdColumn() workspaceId!: string;
  @PrimaryColumn({ type: 'text' }) hash!: string;
  @TextColumn() language!: Language;
  /** As JSON, since PostgreSQL's text refuses a NUL. */
  @JsonColumn() source!: string;
}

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

/** The language of each of these that is stored, by its hash. It reads no source. */
export async function storedLanguages(
  manager: EntityManager,
  workspaceId: string,
  wanted: readonly string[],
): Promise<Map<string, Language>> {
  const languages = new Map<string, Language>();
  for (const hashes of hashGroups(wanted)) {
    const rows = await manager.find(ProgramSourceEntity, {
      select: { workspaceId: true, hash: true, language: true },
      where: { workspaceId, hash: In(hashes) },
    });
    for (const { hash, language } of rows) languages.set(hash, language);
  }
  return languages;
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

/** For whatever deletes runs in bulk, and so does not know which sources they held. */
export async function dropAllUnheldSources(database: Database): Promise<void> {
  const unheld = await database.read((manager) =>
    manager.query<Pick<ProgramSourceEntity, 'workspaceId' | 'hash'>[]>(
      `SELECT "workspaceId", hash FROM program_sources WHERE ${IS_UNHELD}`,
    ),
  );
  for (const workspaceId of new Set(unheld.map((row) => row.workspaceId))) {
    const own = unheld.filter((row) => row.workspaceId === workspaceId).map(({ hash }) => hash);
    for (const hashes of hashGroups(own))
      await database.write((manager) => dropUnheldSources(manager, workspaceId, hashes));
  }
}

function hashGroups(hashes: readonly string[]): string[][] {
  return inGroups([...new Set(hashes)], HASHES_PER_QUERY);
}
