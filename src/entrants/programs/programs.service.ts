import { Inject, Injectable } from '@nestjs/common';
import type { SelectQueryBuilder } from 'typeorm';
import { quote } from '../../engine/input/fault.js';
import { refuseIfAny } from '../../engine/input/invalid-input.js';
import { hashOfProgram, MAX_REVISION, type ProgramCode } from '../../engine/programs/program.js';
import type { Caller } from '../../platform/caller.js';
import { lockWorkspace } from '../../platform/database/workspace.entity.js';
import { DomainError } from '../../platform/errors/domain-error.js';
import type { Page, PageArguments } from '../../platform/paging.js';
import { SourceChecks } from '../../platform/source-checks.js';
import type { Owners } from '../saved/owned-things.js';
import { SavedService, savedView, type Draft } from '../saved/saved.service.js';
import type { UpdateCondition } from '../saved/saved.shapes.js';
import { ProgramRevisions } from './program-revisions.js';
import { ProgramEntity } from './program.entity.js';
import type {
  CreateProgramInput,
  ProgramFilter,
  ProgramSummaryView,
  ProgramValidationView,
  ProgramView,
  RevisionChoice,
  RevisionSummaryView,
  RevisionView,
  UpdateProgramInput,
} from './program.shapes.js';

/** With `language` and `source` both, and checked, or with neither. */
type ProgramChanges = UpdateProgramInput & Partial<Pick<CreateProgramInput, 'game'>>;

/** A source is checked before the edit's transaction, which must never wait for a thread. */
@Injectable()
export class ProgramsService extends SavedService<
  ProgramEntity,
  ProgramSummaryView,
  ProgramChanges,
  ProgramFilter
> {
  @Inject() private readonly checks!: SourceChecks;
  @Inject() private readonly kept!: ProgramRevisions;

  protected readonly noun = 'program';
  protected readonly entity = ProgramEntity;
  protected readonly keepsRecord = false;

  override async create(caller: Caller, input: CreateProgramInput): Promise<ProgramView> {
    const code = await this.checked(caller, input);
    return this.revise(caller, code, () => super.create(caller, input));
  }

  override async update(
    caller: Caller,
    id: string,
    { language, source, ...labels }: UpdateProgramInput,
    condition?: UpdateCondition,
  ): Promise<ProgramView> {
    await this.requireToChange(caller, id);
    const current = await this.get(caller, id);
    const next = { language: language ?? current.language, source: source ?? current.source! };
    const code = (language ?? source) === undefined ? null : await this.checked(caller, next);
    return this.revise(caller, code, () =>
      super.update(caller, id, { ...labels, ...code }, condition),
    );
  }

  override delete(caller: Caller, id: string): Promise<string> {
    return this.database.write(async (manager) => {
      await lockWorkspace(manager, caller.workspaceId);
      await this.kept.discard(caller, (await this.requireToChange(caller, id)).id);
      return super.delete(caller, id);
    });
  }

  override async get(
    caller: Caller,
    id: string,
    choice: RevisionChoice = {},
  ): Promise<ProgramView> {
    const program = await super.get(caller, id);
    if (program.withheld) return program as ProgramView;
    const kept = await this.kept.get(caller, program, choice.revision ?? program.revision);
    const { revision, language, hash, source } = kept;
    return { ...program, revision, language, hash, source };
  }

  async revision(caller: Caller, id: string, { revision }: RevisionChoice): Promise<RevisionView> {
    const program = await this.requireToRead(caller, id);
    return this.kept.get(caller, program, revision ?? program.revision);
  }

  async revisions(
    caller: Caller,
    id: string,
    paging: PageArguments,
  ): Promise<Page<RevisionSummaryView>> {
    return this.kept.list((await this.requireToRead(caller, id)).id, paging);
  }

  async validate(
    caller: Caller,
    { language, source }: ProgramCode,
  ): Promise<ProgramValidationView> {
    const code = { language, source };
    const errors = await this.checks.faultsOf(caller, code, hashOfProgram(code));
    return { valid: errors.length === 0, errors };
  }

  protected draft(input: ProgramChanges, current: ProgramEntity | null): Draft<ProgramEntity> {
    const { game = current!.game, language = current!.language, source } = input;
    const hash = source === undefined ? current!.hash : hashOfProgram({ language, source });
    const revision = (current?.revision ?? 0) + Number(hash !== current?.hash);
    if (revision > MAX_REVISION) {
      throw new DomainError(
        'LIMIT_REACHED',
        `The program ${quote(current!.name)} has ${MAX_REVISION} revisions, which is the most. Save this as a new program.`,
      );
    }
    return { columns: { game, revision, language, hash }, uses: [] };
  }

  protected present(rows: ProgramEntity[], owners: Owners): ProgramSummaryView[] {
    return rows.map((row) => {
      const { game, revision, language, hash } = row;
      return { ...savedView(row, owners), game, revision, language, hash };
    });
  }

  protected override narrow(
    query: SelectQueryBuilder<ProgramEntity>,
    filter: ProgramFilter,
    caller: Caller,
  ): void {
    super.narrow(query, filter, caller);
    if (filter.game !== undefined) query.andWhere({ game: filter.game });
  }

  private async checked(caller: Caller, { language, source }: ProgramCode): Promise<ProgramCode> {
    refuseIfAny((await this.validate(caller, { language, source })).errors);
    return { language, source };
  }

  private revise(
    caller: Caller,
    code: ProgramCode | null,
    edit: () => Promise<ProgramSummaryView>,
  ): Promise<ProgramView> {
    return this.database.write(async () => {
      const program = await edit();
      if (code) await this.kept.keep(caller, program, code);
      return this.get(caller, program.id);
    });
  }
}
