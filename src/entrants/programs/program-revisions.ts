import { Injectable } from '@nestjs/common';
import { LessThan, type EntityManager } from 'typeorm';
import { maySeeInside } from '../../access/program-rights.js';
import type { ProgramCode } from '../../engine/programs/program.js';
import type { Caller } from '../../platform/caller.js';
import { Config } from '../../platform/config/config.js';
import { Database } from '../../platform/database/database.js';
import {
  dropUnheldSources,
  ProgramSourceEntity,
  sourcesOf,
  storeSource,
} from '../../platform/database/program-sources.js';
import { DomainError, notFound } from '../../platform/errors/domain-error.js';
import {
  cutPage,
  DEFAULT_PAGE_SIZE,
  positionAfter,
  type Page,
  type PageArguments,
} from '../../platform/paging.js';
import { ProgramEntity, ProgramRevisionEntity } from './program.entity.js';
import type { ProgramSummaryView, RevisionSummaryView, RevisionView } from './program.shapes.js';

/** What a revision counts for however short it is, which bounds their number too. */
const LEAST_REVISION_BYTES = 4096;

/** The kept revisions of saved programs. Whoever calls has already checked whose program it is. */
@Injectable()
export class ProgramRevisions {
  constructor(
    private readonly database: Database,
    private readonly config: Config,
  ) {}

  /** Keeps what a program now is, unless that is kept already. Its workspace must be locked. */
  async keep(
    { workspaceId }: Caller,
    program: ProgramSummaryView,
    code: ProgramCode,
  ): Promise<void> {
    const { id: programId, revision, language, hash, updatedAt } = program;
    await this.database.write(async (manager) => {
      if (await manager.existsBy(ProgramRevisionEntity, { programId, revision })) return;
      await storeSource(manager, { workspaceId, hash, ...code });
      const row = { programId, revision, workspaceId, language, hash };
      await manager.insert(ProgramRevisionEntity, { ...row, createdAt: updatedAt.getTime() });
      if (program.ownerId !== null) await this.refuseTooMuchSource(program.ownerId, manager);
    });
  }

  /** Deletes a program's revisions, and their sources unless something else holds those. */
  async discard({ workspaceId }: Caller, programId: string): Promise<void> {
    await this.database.write(async (manager) => {
      const rows = await manager.findBy(ProgramRevisionEntity, { programId });
      const hashes = rows.map(({ hash }) => hash);
      await manager.delete(ProgramRevisionEntity, { programId });
      await dropUnheldSources(manager, workspaceId, hashes);
    });
  }

  async list(programId: string, paging: PageArguments): Promise<Page<RevisionSummaryView>> {
    const { first = DEFAULT_PAGE_SIZE, after } = paging;
    const older = after === undefined ? {} : { revision: LessThan(positionAfter(paging)) };
    const rows = await this.database.read((manager) =>
      manager.find(ProgramRevisionEntity, {
        where: { programId, ...older },
        order: { revision: 'DESC' },
        take: first + 1,
      }),
    );
    return cutPage(rows.map(summaryOf), first, ({ revision }) => revision);
  }

  /** The one way in which a source leaves the server. */
  async get(
    caller: Caller,
    { id: programId, ownerId }: Pick<ProgramEntity, 'id' | 'ownerId'>,
    revision: number,
  ): Promise<RevisionView> {
    const row = await this.database.read((manager) =>
      manager.findOneBy(ProgramRevisionEntity, { programId, revision }),
    );
    if (!row) throw new DomainError('NOT_FOUND', `The program has no revision ${revision}.`);
    if (!maySeeInside(caller, { userId: ownerId })) return { ...summaryOf(row), source: null };
    const code = (await sourcesOf(this.database, caller.workspaceId, [row]))[row.hash];
    // It can be deleted while someone reads it.
    if (!code) throw notFound('program', programId);
    return { ...summaryOf(row), source: code.source };
  }

  private async refuseTooMuchSource(ownerId: string, manager: EntityManager): Promise<void> {
    const size = 'octet_length(code.source)';
    const row = await manager
      .createQueryBuilder(ProgramEntity, 'program')
      .innerJoin(ProgramRevisionEntity, 'kept', 'kept.programId = program.id')
      .innerJoin(
        ProgramSourceEntity,
        'code',
        'code.workspaceId = kept.workspaceId AND code.hash = kept.hash',
      )
      .select(
        `SUM(CASE WHEN ${size} > ${LEAST_REVISION_BYTES} THEN ${size} ELSE ${LEAST_REVISION_BYTES} END)`,
        'bytes',
      )
      .where({ ownerId })
      .getRawOne<{ bytes: string | number }>();
    const { maxUserSourceBytes } = this.config;
    if (Number(row!.bytes) <= maxUserSourceBytes) return;
    throw new DomainError(
      'LIMIT_REACHED',
      `The revisions of a user's programs may take ${maxUserSourceBytes} bytes together. Delete a program, which frees all its revisions.`,
    );
  }
}

function summaryOf(row: ProgramRevisionEntity): RevisionSummaryView {
  const { programId, revision, language, hash, createdAt } = row;
  return { programId, revision, language, hash, createdAt: new Date(createdAt) };
}
