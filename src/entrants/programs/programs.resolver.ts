import { ID, Mutation, Query, Resolver } from '@nestjs/graphql';
import type { Caller } from '../../platform/caller.js';
import { ArgumentsOf, IdArgument, InputArgument } from '../../platform/graphql/arguments.js';
import { HEAVY } from '../../platform/graphql/query-cost.js';
import { CurrentCaller, Needs } from '../../platform/http/caller.decorator.js';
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
  RevisionView,
  UpdateProgramInput,
  ValidateProgramInput,
  type ProgramSummaryView,
  type RevisionSummaryView,
} from './program.shapes.js';
import { ProgramsService } from './programs.service.js';

@Needs('SAVE')
@Resolver()
export class ProgramsResolver {
  constructor(private readonly service: ProgramsService) {}

  @Mutation(() => ProgramView, { description: PROGRAM_SUMMARIES.create })
  createProgram(
    @CurrentCaller() caller: Caller,
    @InputArgument(CreateProgramInput) input: CreateProgramInput,
  ): Promise<ProgramView> {
    return this.service.create(caller, input);
  }

  @Needs('ANY_KEY')
  @Query(() => ProgramValidationView, { ...HEAVY, description: PROGRAM_SUMMARIES.validate })
  validateProgram(
    @CurrentCaller() caller: Caller,
    @InputArgument(ValidateProgramInput) input: ValidateProgramInput,
  ): Promise<ProgramValidationView> {
    return this.service.validate(caller, input);
  }

  @Needs('READ_SAVED')
  @Query(() => ProgramPage, { description: PROGRAM_SUMMARIES.list })
  programs(
    @CurrentCaller() caller: Caller,
    @ArgumentsOf(ProgramFilter) filter: ProgramFilter,
  ): Promise<Page<ProgramSummaryView>> {
    return this.service.list(caller, filter);
  }

  @Needs('READ_SAVED')
  @Query(() => ProgramView, { description: PROGRAM_SUMMARIES.get })
  program(
    @CurrentCaller() caller: Caller,
    @IdArgument('program') id: string,
  ): Promise<ProgramView> {
    return this.service.get(caller, id);
  }

  /** Not an argument of `program`: a client that caches by id would take it for the latest. */
  @Needs('READ_SAVED')
  @Query(() => RevisionView, { description: PROGRAM_SUMMARIES.revision })
  programRevision(
    @CurrentCaller() caller: Caller,
    @IdArgument('program') id: string,
    @ArgumentsOf(RevisionChoice) choice: RevisionChoice,
  ): Promise<RevisionView> {
    return this.service.revision(caller, id, choice);
  }

  @Needs('READ_SAVED')
  @Query(() => RevisionPage, { description: PROGRAM_SUMMARIES.revisions })
  programRevisions(
    @CurrentCaller() caller: Caller,
    @IdArgument('program') id: string,
    @ArgumentsOf(PageArguments) paging: PageArguments,
  ): Promise<Page<RevisionSummaryView>> {
    return this.service.revisions(caller, id, paging);
  }

  @Mutation(() => ProgramView, { description: PROGRAM_SUMMARIES.update })
  updateProgram(
    @CurrentCaller() caller: Caller,
    @IdArgument('program') id: string,
    @InputArgument(UpdateProgramInput) input: UpdateProgramInput,
    @ArgumentsOf(UpdateCondition) condition: UpdateCondition,
  ): Promise<ProgramView> {
    return this.service.update(caller, id, input, condition);
  }

  @Mutation(() => ID, { description: PROGRAM_SUMMARIES.delete })
  deleteProgram(
    @CurrentCaller() caller: Caller,
    @IdArgument('program') id: string,
  ): Promise<string> {
    return this.service.delete(caller, id);
  }
}
