import { Injectable } from '@nestjs/common';
import { LessThan } from 'typeorm';
import { maySeeInside, NO_OWNER } from '../../access/program-rights.js';
import type { ProgramCode } from '../../engine/programs/program.js';
import type { Caller } from '../../platform/caller.js';
import { Database } from '../../platform/database/database.js';
import {
  dropUnheldSources,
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
import { ProgramRevisionEntity } from './program.entity.js';
import type { ProgramSummaryView, RevisionSummaryView, RevisionView } from './program.shapes.js';

/** The kept revisions of saved programs. Whoever calls has already checked whose program it is. */
@Injectable()
export class ProgramRevisions {
  constructor(private readonly database: Database) {}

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
  async get(caller: Caller, programId: string, revision: number): Promise<RevisionView> {
    const row = await this.database.read((manager) =>
      manager.findOneBy(ProgramRevisionEntity, { programId, revision }),
    );
    if (!row) throw new DomainError('NOT_FOUND', `The program has no revision ${revision}.`);
    if (!maySeeInside(caller, NO_OWNER)) return { ...summaryOf(row), source: null };
    const code = (await sourcesOf(this.database, caller.workspaceId, [row]))[row.hash];
    // It can be deleted while someone reads it.
    if (!code) throw notFound('program', programId);
    return { ...summaryOf(row), source: code.source };
  }
}

function summaryOf(row: ProgramRevisionEntity): RevisionSummaryView {
  const { programId, revision, language, hash, createdAt } = row;
  return { programId, revision, language, hash, createdAt: new Date(createdAt) };
}
