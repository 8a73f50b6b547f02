import { Inject, type Type } from '@nestjs/common';
import { ID, Mutation, Query, Resolver } from '@nestjs/graphql';
import type { Caller } from '../../platform/caller.js';
import { ArgumentsOf, IdArgument, InputArgument } from '../../platform/graphql/arguments.js';
import { CurrentCaller, Needs } from '../../platform/http/caller.decorator.js';
import type { Page } from '../../platform/paging.js';
import { named } from '../../platform/resource-names.js';
import type { SavedApi } from './saved-api.js';
import type { SavedService } from './saved.service.js';
import { SavedFilter, UpdateCondition, type SavedView } from './saved.shapes.js';

/** The two queries and three mutations of a saved kind. */
export function savedResolver(api: SavedApi): Type {
  const { names, summaries, view } = api;

  @Needs('SAVE')
  @Resolver()
  class SavedResolver {
    constructor(@Inject(api.service) private readonly service: SavedService) {}

    @Mutation(() => view, { name: `create${names.type}`, description: summaries.create })
    create(
      @CurrentCaller() caller: Caller,
      @InputArgument(api.createInput) input: { name: string },
    ): Promise<SavedView> {
      return this.service.create(caller, input);
    }

    @Needs('READ_SAVED')
    @Query(() => api.page, { name: names.listField, description: summaries.list })
    list(
      @CurrentCaller() caller: Caller,
      @ArgumentsOf(api.filter) filter: SavedFilter,
    ): Promise<Page<SavedView>> {
      return this.service.list(caller, filter);
    }

    @Needs('READ_SAVED')
    @Query(() => view, { name: names.field, description: summaries.get })
    get(@CurrentCaller() caller: Caller, @IdArgument(names.noun) id: string): Promise<SavedView> {
      return this.service.get(caller, id);
    }

    @Mutation(() => view, { name: `update${names.type}`, description: summaries.update })
    update(
      @CurrentCaller() caller: Caller,
      @IdArgument(names.noun) id: string,
      @InputArgument(api.updateInput) input: object,
      @ArgumentsOf(UpdateCondition) condition: UpdateCondition,
    ): Promise<SavedView> {
      return this.service.update(caller, id, input, condition);
    }

    @Mutation(() => ID, { name: `delete${names.type}`, description: summaries.delete })
    delete(@CurrentCaller() caller: Caller, @IdArgument(names.noun) id: string): Promise<string> {
      return this.service.delete(caller, id);
    }
  }
  return named(`${names.type}Resolver`, SavedResolver);
}
