import { Body, Delete, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { ApiBody } from '@nestjs/swagger';
import { readShape } from '../../engine/input/read-shape.js';
import type { Caller } from '../../platform/caller.js';
import {
  CurrentCaller,
  CurrentIdentity,
  Needs,
  type Identified,
} from '../../platform/http/caller.decorator.js';
import { Answers, Resource } from '../../platform/http/routes.js';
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
  UserTokenPage,
  UserTokenView,
  UserView,
} from './user.shapes.js';
import { UsersService } from './users.service.js';

@Needs('MANAGE')
@Resource('users', 'Users')
export class UsersController {
  constructor(private readonly users: UsersService) {}

  @Post()
  @Answers('createUser', USER_SUMMARIES.create, UserView, 201)
  create(@CurrentCaller() caller: Caller, @Body() input: CreateUserInput): Promise<UserView> {
    return this.users.create(caller, input);
  }

  @Get()
  @Answers('listUsers', USER_SUMMARIES.list, UserPage)
  list(@CurrentCaller() caller: Caller, @Query() filter: UserFilter): Promise<Page<UserView>> {
    return this.users.list(caller, filter);
  }

  @Get(':id')
  @Answers('getUser', USER_SUMMARIES.get, UserView)
  get(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<UserView> {
    return this.users.get(caller, id);
  }

  @Patch(':id')
  @Answers('updateUser', USER_SUMMARIES.update, UserView)
  update(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Body() input: UpdateUserInput,
  ): Promise<UserView> {
    return this.users.update(caller, id, input);
  }

  @Delete(':id')
  @Answers('deleteUser', USER_SUMMARIES.delete, null)
  async delete(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<void> {
    await this.users.delete(caller, id);
  }

  @Post(':id/tokens')
  @ApiBody({ type: CreateUserTokenInput, required: false })
  @Answers('createUserToken', USER_SUMMARIES.createToken, NewUserTokenView, 201)
  createToken(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Body() sent: unknown,
  ): Promise<NewUserTokenView> {
    return this.users.createToken(caller, id, readShape(CreateUserTokenInput, sent ?? {}));
  }

  @Get(':id/tokens')
  @Answers('listUserTokens', USER_SUMMARIES.listTokens, UserTokenPage)
  listTokens(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Query() paging: PageArguments,
  ): Promise<Page<UserTokenView>> {
    return this.users.listTokens(caller, id, paging);
  }

  @Delete(':id/tokens')
  @Answers('revokeUserTokens', USER_SUMMARIES.revokeTokens, null)
  async revokeTokens(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<void> {
    await this.users.revokeTokens(caller, id);
  }

  @Delete(':id/tokens/:tokenId')
  @Answers('revokeUserToken', USER_SUMMARIES.revokeToken, UserTokenView)
  revokeToken(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Param('tokenId') tokenId: string,
  ): Promise<UserTokenView> {
    return this.users.revokeToken(caller, id, tokenId);
  }
}

@Needs('USER')
@Resource('me', 'Users')
export class MeController {
  constructor(
    private readonly users: UsersService,
    private readonly tokens: UserTokens,
  ) {}

  @Get()
  @Answers('getMe', USER_SUMMARIES.me, UserView)
  me(@CurrentCaller() caller: Caller): Promise<UserView> {
    return this.users.me(caller);
  }

  @Post('sign-out')
  @Answers('signOut', USER_SUMMARIES.signOut, UserTokenView)
  signOut(@CurrentIdentity() { credential }: Identified): Promise<UserTokenView> {
    return this.tokens.revokeBySecret(credential!);
  }
}
