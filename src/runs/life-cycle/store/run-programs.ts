import { Injectable } from '@nestjs/common';
import { Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { ProgramOwner } from '../../../access/program-rights.js';
import type { ProgramCode, ProgramReference } from '../../../engine/programs/program.js';
import { IdColumn, PrimaryIdColumn, whereSet } from '../../../platform/database/columns.js';
import { Database } from '../../../platform/database/database.js';
import { insertRows } from '../../../platform/database/many-rows.js';
import {
  dropUnheldSources,
  HoldsSource,
  isSourceOf,
  takeSources,
  wasGivenBy,
} from '../../../platform/database/program-sources.js';
import { RunEntity } from '../model/run.entity.js';
import type { NewRun } from './new-run.js';

/** A submitted run's hold on a source. Its children have none, since they go when it does. */
@Entity('run_programs')
@Index('run_programs_by_source', ['workspaceId', 'hash', 'ownerKeyId'])
@Index('run_programs_by_owner', ['ownerId', 'hash'], whereSet('ownerId'))
@ForeignKey(() => RunEntity, ['runId'], ['id'], { name: 'run_programs_run', onDelete: 'CASCADE' })
@HoldsSource('run_programs_source')
export class RunProgramEntity {
  @PrimaryIdColumn() runId!: string;
  @PrimaryColumn({ type: 'text' }) hash!: string;
  @IdColumn() workspaceId!: string;
  /** The key that submitted the run, if it gave this source in place, then or earlier. */
  @IdColumn({ nullable: true }) ownerKeyId!: string | null;
  /** The user whose source it is. */
  @IdColumn({ nullable: true }) ownerId!: string | null;
}

/** Keeps the sources that a run was submitted with, whatever becomes of their programs. */
@Injectable()
export class RunPrograms {
  constructor(private readonly database: Database) {}

  /** For the new runs of one request, in the transaction that stores them and locks their workspace. */
  async hold(newRuns: readonly NewRun[], given: ReadonlyMap<string, ProgramCode>): Promise<void> {
    const programs = newRuns.flatMap((one) => one.programs);
    if (programs.length === 0) return;
    const { workspaceId, keyId, ownerId } = newRuns[0]!.run;
    await this.database.write(async (manager) => {
      const owners = await takeSources(manager, { workspaceId, ownerId }, programs, given);
      const owned = new Set(given.keys());
      // Each run notes the key, since the run that gave the source may be deleted first.
      for (const hash of owners.keys()) {
        if (!owned.has(hash) && (await wasGivenBy(manager, { workspaceId, hash }, keyId)))
          owned.add(hash);
      }
      const holds = newRuns.flatMap(({ run, programs: own }) =>
        [...new Set(own.map(({ hash }) => hash))].map((hash) => ({
          ...{ runId: run.id, hash, workspaceId },
          ownerKeyId: owned.has(hash) ? keyId : null,
          ownerId: owners.get(hash)!,
        })),
      );
      await insertRows(manager, RunProgramEntity, holds);
    });
  }

  /** Before the run is deleted, and in the same transaction. */
  async release({ id: runId, workspaceId, hasPrograms }: RunEntity): Promise<void> {
    if (!hasPrograms) return;
    await this.database.write(async (manager) => {
      const hashes = (await manager.findBy(RunProgramEntity, { runId })).map(({ hash }) => hash);
      await manager.delete(RunProgramEntity, { runId });
      await dropUnheldSources(manager, workspaceId, hashes);
    });
  }

  /**
   * The user whose side it is, or else the key that submitted the run, if the source is theirs.
   * Naming a program by its id or its hash does not make it one's own.
   */
  ownerOf(
    { workspaceId, keyId }: RunEntity,
    { hash, revision }: ProgramReference,
    userId: string | null,
  ): Promise<ProgramOwner> {
    const source = { workspaceId, hash };
    return this.database.read(async (manager) => {
      if (userId !== null) return (await isSourceOf(manager, source, userId)) ? { userId } : {};
      return revision === null && (await wasGivenBy(manager, source, keyId)) ? { keyId } : {};
    });
  }
}
