import { Body, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { Needs } from '../../platform/http/caller.decorator.js';
import { Answers, Resource } from '../../platform/http/routes.js';
import { PageArguments, type Page } from '../../platform/paging.js';
import {
  CreateWorkspaceInput,
  WORKSPACE_SUMMARIES,
  WorkspacePage,
  WorkspaceView,
} from './workspace.shapes.js';
import { WorkspacesService } from './workspaces.service.js';

@Needs('ADMIN')
@Resource('workspaces', 'Access')
export class WorkspacesController {
  constructor(private readonly workspaces: WorkspacesService) {}

  @Post()
  @Answers('createWorkspace', WORKSPACE_SUMMARIES.create, WorkspaceView, 201)
  create(@Body() input: CreateWorkspaceInput): Promise<WorkspaceView> {
    return this.workspaces.create(input);
  }

  @Get()
  @Answers('listWorkspaces', WORKSPACE_SUMMARIES.list, WorkspacePage)
  list(@Query() paging: PageArguments): Promise<Page<WorkspaceView>> {
    return this.workspaces.list(paging);
  }

  @Delete(':id')
  @Answers('deleteWorkspace', WORKSPACE_SUMMARIES.delete, null)
  async delete(@Param('id') id: string): Promise<void> {
    await this.workspaces.delete(id);
  }
}
