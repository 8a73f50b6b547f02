import { Post, Query, Req } from '@nestjs/common';
import { ApiBody } from '@nestjs/swagger';
import type { Request } from 'express';
import { readShape } from '../../engine/input/read-shape.js';
import type { Caller } from '../../platform/caller.js';
import { CurrentCaller, Needs } from '../../platform/http/caller.decorator.js';
import { Upload } from '../../platform/http/request-body.js';
import { Answers, Resource } from '../../platform/http/routes.js';
import { readQuery } from '../../platform/shapes/read-input.js';
import {
  IMPORT_USERS_SUMMARY,
  ImportUsersInput,
  ImportUsersOptions,
  UserImportView,
} from './class-list.shapes.js';
import { ClassListsService } from './class-lists.service.js';

export const CLASS_LIST_PATH = '/v1/users/import';

@Needs('MANAGE')
@Resource('users/import', 'Users')
export class ClassListsController {
  constructor(private readonly lists: ClassListsService) {}

  @Post()
  @Answers('importUsers', IMPORT_USERS_SUMMARY, UserImportView)
  @ApiBody({ type: ImportUsersInput, description: 'Or the file itself, as for entrants.' })
  import(
    @CurrentCaller() caller: Caller,
    @Req() { body }: Request<object, unknown, unknown>,
    @Query() query: ImportUsersOptions,
  ): Promise<UserImportView> {
    return body instanceof Upload
      ? this.lists.importFile(caller, body.bytes, {
          charset: body.charset,
          ...query,
          ...readQuery(ImportUsersOptions, body.fields),
        })
      : this.lists.import(caller, { ...query, ...readShape(ImportUsersInput, body) });
  }
}
