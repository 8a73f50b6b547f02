import { ID, Mutation, Query, Resolver } from '@nestjs/graphql';
import type { Caller } from '../../platform/caller.js';
import { ArgumentsOf, IdArgument, InputArgument } from '../../platform/graphql/arguments.js';
import {
  CurrentCaller,
  CurrentIdentity,
  Needs,
  type Identified,
} from '../../platform/http/caller.decorator.js';
import { PageArguments, type Page } from '../../platform/paging.js';
import { UserTokens } from './user-tokens.js';
import {
  CreateUserInput,
  CreateUserTokenInput,
  NewUserTokenView,
  UpdateUserInput,
  USER_SUMMARIES,
  UserFilter,
  UserPage,
  UserTokenArguments,
  UserTokenPage,
  UserTokenView,
  UserView,
} from './user.shapes.js';
import { UsersService } from './users.service.js';

@Needs('MANAGE')
@Resolver()
export class UsersResolver {
  constructor(
    private readonly service: UsersService,
    private readonly tokens: UserTokens,
  ) {}

  @Mutation(() => UserView, { description: USER_SUMMARIES.create })
  createUser(
    @CurrentCaller() caller: Caller,
    @InputArgument(CreateUserInput) input: CreateUserInput,
  ): Promise<UserView> {
    return this.service.create(caller, input);
  }

  @Query(() => UserPage, { description: USER_SUMMARIES.list })
  users(
    @CurrentCaller() caller: Caller,
    @ArgumentsOf(UserFilter) filter: UserFilter,
  ): Promise<Page<UserView>> {
    return this.service.list(caller, filter);
  }

  @Query(() => UserView, { description: USER_SUMMARIES.get })
  user(@CurrentCaller() caller: Caller, @IdArgument('user') id: string): Promise<UserView> {
    return this.service.get(caller, id);
  }

  @Mutation(() => UserView, { description: USER_SUMMARIES.update })
  updateUser(
    @CurrentCaller() caller: Caller,
    @IdArgument('user') id: string,
    @InputArgument(UpdateUserInput) input: UpdateUserInput,
  ): Promise<UserView> {
    return this.service.update(caller, id, input);
  }

  @Mutation(() => ID, { description: USER_SUMMARIES.delete })
  deleteUser(@CurrentCaller() caller: Caller, @IdArgument('user') id: string): Promise<string> {
    return this.service.delete(caller, id);
  }

  @Mutation(() => NewUserTokenView, { description: USER_SUMMARIES.createToken })
  createUserToken(
    @CurrentCaller() caller: Caller,
    @IdArgument('user') id: string,
    @InputArgument(CreateUserTokenInput) input: CreateUserTokenInput,
  ): Promise<NewUserTokenView> {
    return this.service.createToken(caller, id, input);
  }

  @Query(() => UserTokenPage, { description: USER_SUMMARIES.listTokens })
  userTokens(
    @CurrentCaller() caller: Caller,
    @IdArgument('user') id: string,
    @ArgumentsOf(PageArguments) paging: PageArguments,
  ): Promise<Page<UserTokenView>> {
    return this.service.listTokens(caller, id, paging);
  }

  @Mutation(() => ID, { description: USER_SUMMARIES.revokeTokens })
  revokeUserTokens(
    @CurrentCaller() caller: Caller,
    @IdArgument('user') id: string,
  ): Promise<string> {
    return this.service.revokeTokens(caller, id);
  }

  @Mutation(() => UserTokenView, { description: USER_SUMMARIES.revokeToken })
  revokeUserToken(
    @CurrentCaller() caller: Caller,
    @ArgumentsOf(UserTokenArguments) { id, tokenId }: UserTokenArguments,
  ): Promise<UserTokenView> {
    return this.service.revokeToken(caller, id, tokenId);
  }

  @Needs('USER')
  @Query(() => UserView, { description: USER_SUMMARIES.me })
  me(@CurrentCaller() caller: Caller): Promise<UserView> {
    return this.service.me(caller);
  }

  @Needs('USER')
  @Mutation(() => UserTokenView, { description: USER_SUMMARIES.signOut })
  signOut(@CurrentIdentity() { credential }: Identified): Promise<UserTokenView> {
    return this.tokens.revokeBySecret(credential!);
  }
}
