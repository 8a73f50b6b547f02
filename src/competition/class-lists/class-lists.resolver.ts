import { Mutation, Resolver } from '@nestjs/graphql';
import type { Caller } from '../../platform/caller.js';
import { InputArgument } from '../../platform/graphql/arguments.js';
import { CurrentCaller, Needs } from '../../platform/http/caller.decorator.js';
import { IMPORT_USERS_SUMMARY, ImportUsersInput, UserImportView } from './class-list.shapes.js';
import { ClassListsService } from './class-lists.service.js';

@Needs('MANAGE')
@Resolver()
export class ClassListsResolver {
  constructor(private readonly lists: ClassListsService) {}

  @Mutation(() => UserImportView, { description: IMPORT_USERS_SUMMARY })
  importUsers(
    @CurrentCaller() caller: Caller,
    @InputArgument(ImportUsersInput) input: ImportUsersInput,
  ): Promise<UserImportView> {
    return this.lists.import(caller, input);
  }
}
