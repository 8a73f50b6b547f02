// The reads and deletions of entries that several parts of a league share.
import { In, type EntityManager, type FindOptionsWhere } from 'typeorm';
import type { StoredEntrant } from '../../../engine/entry/enter.js';
import { dropUnheldSources } from '../../../platform/database/program-sources.js';
import { EntryEntity } from './league.entity.js';

/** What plays for each of these members, by their ids. One without a live entry is left out. */
export async function liveSnapshots(
  manager: EntityManager,
  leagueId: string,
  userIds: readonly string[],
): Promise<Map<string, StoredEntrant>> {
  const entries = await manager.find(EntryEntity, {
    select: { id: true, userId: true, snapshot: true },
    where: { leagueId, status: 'LIVE', userId: In(userIds) },
  });
  return new Map(entries.map(({ userId, snapshot }) => [userId, snapshot!]));
}

/** Also deletes the sources that only they held, so the workspace must be locked. */
export async function deleteEntries(
  manager: EntityManager,
  workspaceId: string,
  where: FindOptionsWhere<EntryEntity>,
): Promise<void> {
  const entries = await manager.find(EntryEntity, { select: { id: true, hash: true }, where });
  await manager.delete(EntryEntity, where);
  await dropUnheldSources(
    manager,
    workspaceId,
    entries.flatMap(({ hash }) => hash ?? []),
  );
}
