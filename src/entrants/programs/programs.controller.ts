import { Body, Delete, Get, Param, Patch, Post, Query } from '@nestjs/common';
import type { Caller } from '../../platform/caller.js';
import { CurrentCaller, Needs } from '../../platform/http/caller.decorator.js';
import { Answers, Resource } from '../../platform/http/routes.js';
import { PageArguments, type Page } from '../../platform/paging.js';
import { UpdateCondition } from '../saved/saved.shapes.js';
import {
  CreateProgramInput,
  PROGRAM_SUMMARIES,
  ProgramFilter,
  ProgramPage,
  ProgramValidationView,
  ProgramView,
  RevisionChoice,
  RevisionPage,
  UpdateProgramInput,
  ValidateProgramInput,
  type ProgramSummaryView,
  type RevisionSummaryView,
} from './program.shapes.js';
import { ProgramsService } from './programs.service.js';

@Needs('SAVE')
@Resource('programs', 'Programs')
export class ProgramsController {
  constructor(private readonly programs: ProgramsService) {}

  @Post()
  @Answers('createProgram', PROGRAM_SUMMARIES.create, ProgramView, 201)
  create(@CurrentCaller() caller: Caller, @Body() input: CreateProgramInput): Promise<ProgramView> {
    return this.programs.create(caller, input);
  }

  @Needs('ANY_KEY')
  @Post('validate')
  @Answers('validateProgram', PROGRAM_SUMMARIES.validate, ProgramValidationView)
  validate(
    @CurrentCaller() caller: Caller,
    @Body() input: ValidateProgramInput,
  ): Promise<ProgramValidationView> {
    return this.programs.validate(caller, input);
  }

  @Needs('READ_SAVED')
  @Get()
  @Answers('listPrograms', PROGRAM_SUMMARIES.list, ProgramPage)
  list(
    @CurrentCaller() caller: Caller,
    @Query() filter: ProgramFilter,
  ): Promise<Page<ProgramSummaryView>> {
    return this.programs.list(caller, filter);
  }

  @Needs('READ_SAVED')
  @Get(':id')
  @Answers('getProgram', PROGRAM_SUMMARIES.get, ProgramView)
  get(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Query() choice: RevisionChoice,
  ): Promise<ProgramView> {
    return this.programs.get(caller, id, choice);
  }

  @Needs('READ_SAVED')
  @Get(':id/revisions')
  @Answers('listProgramRevisions', PROGRAM_SUMMARIES.revisions, RevisionPage)
  revisions(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Query() paging: PageArguments,
  ): Promise<Page<RevisionSummaryView>> {
    return this.programs.revisions(caller, id, paging);
  }

  @Patch(':id')
  @Answers('updateProgram', PROGRAM_SUMMARIES.update, ProgramView)
  update(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Body() input: UpdateProgramInput,
    @Query() condition: UpdateCondition,
  ): Promise<ProgramView> {
    return this.programs.update(caller, id, input, condition);
  }

  @Delete(':id')
  @Answers('deleteProgram', PROGRAM_SUMMARIES.delete, null)
  async delete(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<void> {
    await this.programs.delete(caller, id);
  }
}
