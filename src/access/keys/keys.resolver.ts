import { Mutation, Query, Resolver } from '@nestjs/graphql';
import type { Caller } from '../../platform/caller.js';
import { ArgumentsOf, IdArgument, InputArgument } from '../../platform/graphql/arguments.js';
import { CurrentCaller, Needs } from '../../platform/http/caller.decorator.js';
import type { Page } from '../../platform/paging.js';
import {
  CreateKeyInput,
  KEY_SUMMARIES,
  KeyFilter,
  KeyPage,
  KeyView,
  NewKeyView,
} from './key.shapes.js';
import { KeysService } from './keys.service.js';

@Needs('MANAGE')
@Resolver()
export class KeysResolver {
  constructor(private readonly service: KeysService) {}

  @Mutation(() => NewKeyView, { description: KEY_SUMMARIES.create })
  createKey(
    @CurrentCaller() caller: Caller,
    @InputArgument(CreateKeyInput) input: CreateKeyInput,
  ): Promise<NewKeyView> {
    return this.service.create(caller, input);
  }

  @Query(() => KeyPage, { description: KEY_SUMMARIES.list })
  keys(
    @CurrentCaller() caller: Caller,
    @ArgumentsOf(KeyFilter) filter: KeyFilter,
  ): Promise<Page<KeyView>> {
    return this.service.list(caller, filter);
  }

  @Mutation(() => KeyView, { description: KEY_SUMMARIES.revoke })
  revokeKey(@CurrentCaller() caller: Caller, @IdArgument('key') id: string): Promise<KeyView> {
    return this.service.revoke(caller, id);
  }
}
