import { Body, Delete, Get, Param, Post, Query } from '@nestjs/common';
import type { Caller } from '../../platform/caller.js';
import { CurrentCaller, Needs } from '../../platform/http/caller.decorator.js';
import { Answers, Resource } from '../../platform/http/routes.js';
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
@Resource('keys', 'Access')
export class KeysController {
  constructor(private readonly keys: KeysService) {}

  @Post()
  @Answers('createKey', KEY_SUMMARIES.create, NewKeyView, 201)
  create(@CurrentCaller() caller: Caller, @Body() input: CreateKeyInput): Promise<NewKeyView> {
    return this.keys.create(caller, input);
  }

  @Get()
  @Answers('listKeys', KEY_SUMMARIES.list, KeyPage)
  list(@CurrentCaller() caller: Caller, @Query() filter: KeyFilter): Promise<Page<KeyView>> {
    return this.keys.list(caller, filter);
  }

  @Delete(':id')
  @Answers('revokeKey', KEY_SUMMARIES.revoke, KeyView)
  revoke(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<KeyView> {
    return this.keys.revoke(caller, id);
  }
}
