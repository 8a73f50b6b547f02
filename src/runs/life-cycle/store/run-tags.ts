import { createHash } from 'node:crypto';
import { Entity, ForeignKey, Index } from 'typeorm';
import { PrimaryIdColumn } from '../../../platform/database/columns.js';
import { RunEntity } from '../model/run.entity.js';

/** Something that a run can be found by: one of its entrants, or an entry of its metadata. */
@Entity('run_tags')
@Index('run_tags_by_run', ['runId'])
@ForeignKey(() => RunEntity, ['runId'], ['id'], { name: 'run_tags_run', onDelete: 'CASCADE' })
export class RunTagEntity {
  @PrimaryIdColumn() tag!: string;
  @PrimaryIdColumn() runId!: string;
}

export function entrantTag(entrantId: string): string {
  return digest(['entrant', entrantId]);
}

export function isTaggable(value: unknown): value is string | number | boolean {
  return ['string', 'number', 'boolean'].includes(typeof value);
}

/** Values compare as text, since a query string cannot tell 7 from "7". */
export function metadataTags(workspaceId: string, metadata: object): string[] {
  return Object.entries(metadata)
    .filter(([, value]) => isTaggable(value))
    .map(([key, value]) => digest([workspaceId, key, String(value)]));
}

/** A hash, so that text of any length and content fits an index. */
function digest(parts: string[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32);
}
