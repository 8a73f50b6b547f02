import type { SelectQueryBuilder } from 'typeorm';
import { InvalidInput } from '../../../engine/input/invalid-input.js';
import { nameKey } from '../../../engine/input/spelling.js';
import type { Caller } from '../../../platform/caller.js';
import { firstIdAt } from '../../../platform/ids.js';
import type { RunEntity } from '../model/run.entity.js';
import type { RunFilter } from '../model/run.shapes.js';
import { entrantTag, isTaggable, metadataTags, RunTagEntity } from './run-tags.js';

const MAX_METADATA_CONDITIONS = 10;
/** A run's id is made just after its time is taken. This allows for a long pause between the two. */
const ID_LAG_MILLISECONDS = 1000;

/**
 * As `shownStatus` has it; `stage` is the column of `phase`. A subquery, because SQLite would test a
 * plain OR on all of history.
 */
const SHOWN_AS_RUNNING =
  "run.id IN (SELECT id FROM runs WHERE status = 'RUNNING' OR (status = 'QUEUED' AND stage > 0))";

type Query = SelectQueryBuilder<RunEntity>;

/** Narrows a query to the filter's runs, and gives the column of their ids to page it by. */
export function narrowToList(query: Query, caller: Caller, filter: RunFilter): string {
  narrowByColumns(query, filter);
  const tags = tagsOf(caller, filter);
  // The empty text keeps the planner from starting at the runs and looking up each one's tag.
  tags.forEach((tag, place) => joinTag(query, tag, place, place === 0 ? " || ''" : ''));
  // In the order of a tag's own index, or SQLite would sort all the runs that have the tag.
  const idColumn = tags.length > 0 ? 'tag0.runId' : 'run.id';
  narrowByTime(query, filter, idColumn);
  return idColumn;
}

/** Whether an index leads straight to the filter's runs. */
export function hasOwnIndex(caller: Caller, filter: RunFilter): boolean {
  const { parentId, ownerId } = filter;
  return (parentId ?? ownerId) !== undefined || tagsOf(caller, filter).length > 0;
}

/** For a query that already names its few runs, and so should start at those. */
export function narrowFew(query: Query, caller: Caller, filter: RunFilter): void {
  narrowByColumns(query, filter);
  tagsOf(caller, filter).forEach((tag, place) => joinTag(query, tag, place));
}

function narrowByColumns(query: Query, filter: RunFilter): void {
  const { game, status, parentId, ownerId, leagueId, nameContains } = filter;
  for (const [column, value] of Object.entries({ game, parentId, ownerId, leagueId })) {
    if (value !== undefined) query.andWhere({ [column]: value });
  }
  if (status === 'RUNNING') query.andWhere(SHOWN_AS_RUNNING);
  else if (status) query.andWhere(status === 'QUEUED' ? { status, phase: 0 } : { status });
  if (nameContains) {
    const pattern = `%${nameKey(nameContains).replace(/[%_!]/g, '!$&')}%`;
    query.andWhere("run.names LIKE :pattern ESCAPE '!'", { pattern });
  }
}

/** Ids sort by time and end every index, so they bound the search. The time itself decides. */
function narrowByTime(query: Query, { createdAfter, createdBefore }: RunFilter, id: string): void {
  if (createdAfter) {
    const earliest = Math.max(0, createdAfter.getTime());
    query.andWhere(`${id} >= :leastId AND run.createdAt > :earliest`, {
      earliest,
      leastId: firstIdAt(earliest),
    });
  }
  if (createdBefore) {
    const latest = Math.max(0, createdBefore.getTime());
    query.andWhere(`${id} < :mostId AND run.createdAt < :latest`, {
      latest,
      mostId: firstIdAt(latest + ID_LAG_MILLISECONDS),
    });
  }
}

function joinTag(query: Query, tag: string, place: number, suffix = ''): void {
  const name = `tag${place}`;
  const condition = `run.id = ${name}.runId${suffix} AND ${name}.tag = :${name}`;
  query.innerJoin(RunTagEntity, name, condition, { [name]: tag });
}

function tagsOf({ workspaceId }: Caller, filter: RunFilter): string[] {
  const { entrant, entryId, userId, metadata = {} } = filter;
  const values = Object.values(metadata);
  if (values.length > MAX_METADATA_CONDITIONS || !values.every(isTaggable)) {
    throw InvalidInput.at(
      'metadata',
      `Must have at most ${MAX_METADATA_CONDITIONS} entries, each a text, a number, true or false.`,
    );
  }
  const ids = [entryId, entrant, userId].filter((id) => id !== undefined);
  return [...metadataTags(workspaceId, metadata), ...ids.map(entrantTag)];
}
