import { ID, Mutation, Query, Resolver } from '@nestjs/graphql';
import { ArgumentsOf, IdArgument, InputArgument } from '../../platform/graphql/arguments.js';
import { Needs } from '../../platform/http/caller.decorator.js';
import { PageArguments, type Page } from '../../platform/paging.js';
import {
  CreateWorkspaceInput,
  WORKSPACE_SUMMARIES,
  WorkspacePage,
  WorkspaceView,
} from './workspace.shapes.js';
import { WorkspacesService } from './workspaces.service.js';

@Needs('ADMIN')
@Resolver()
export class WorkspacesResolver {
  constructor(private readonly service: WorkspacesService) {}

  @Mutation(() => WorkspaceView, { description: WORKSPACE_SUMMARIES.create })
  createWorkspace(
    @InputArgument(CreateWorkspaceInput) input: CreateWorkspaceInput,
  ): Promise<WorkspaceView> {
    return this.service.create(input);
  }

  @Query(() => WorkspacePage, { description: WORKSPACE_SUMMARIES.list })
  workspaces(@ArgumentsOf(PageArguments) paging: PageArguments): Promise<Page<WorkspaceView>> {
    return this.service.list(paging);
  }

  @Mutation(() => ID, { description: WORKSPACE_SUMMARIES.delete })
  deleteWorkspace(@IdArgument('workspace') id: string): Promise<string> {
    return this.service.delete(id);
  }
}
