import { Body, Delete, Get, Inject, Param, Patch, Post, Query, type Type } from '@nestjs/common';
import type { Caller } from '../../platform/caller.js';
import { CurrentCaller, Needs } from '../../platform/http/caller.decorator.js';
import { Answers, Resource } from '../../platform/http/routes.js';
import type { Page } from '../../platform/paging.js';
import { named } from '../../platform/resource-names.js';
import { OfShape } from '../../platform/shapes/shape.js';
import type { SavedApi } from './saved-api.js';
import type { SavedService } from './saved.service.js';
import { SavedFilter, UpdateCondition, type SavedView } from './saved.shapes.js';

/** The five REST routes of a saved kind. */
export function savedController(api: SavedApi): Type {
  const { names, summaries, view } = api;

  @Needs('SAVE')
  @Resource(names.path, names.heading)
  class SavedController {
    constructor(@Inject(api.service) private readonly service: SavedService) {}

    @Post()
    @Answers(`create${names.type}`, summaries.create, view, 201)
    create(
      @CurrentCaller() caller: Caller,
      @Body() @OfShape(api.createInput) input: { name: string },
    ): Promise<SavedView> {
      return this.service.create(caller, input);
    }

    @Needs('READ_SAVED')
    @Get()
    @Answers(`list${names.pluralType}`, summaries.list, api.page)
    list(
      @CurrentCaller() caller: Caller,
      @Query() @OfShape(api.filter) filter: SavedFilter,
    ): Promise<Page<SavedView>> {
      return this.service.list(caller, filter);
    }

    @Needs('READ_SAVED')
    @Get(':id')
    @Answers(`get${names.type}`, summaries.get, view)
    get(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<SavedView> {
      return this.service.get(caller, id);
    }

    @Patch(':id')
    @Answers(`update${names.type}`, summaries.update, view)
    update(
      @CurrentCaller() caller: Caller,
      @Param('id') id: string,
      @Body() @OfShape(api.updateInput) input: object,
      @Query() condition: UpdateCondition,
    ): Promise<SavedView> {
      return this.service.update(caller, id, input, condition);
    }

    @Delete(':id')
    @Answers(`delete${names.type}`, summaries.delete, null)
    async delete(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<void> {
      await this.service.delete(caller, id);
    }
  }
  return named(`${names.type}Controller`, SavedController);
}
