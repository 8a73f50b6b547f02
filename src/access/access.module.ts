import { Module } from '@nestjs/common';
import { Authenticator } from './authenticator.js';
import { CallerController } from './callers/caller.controller.js';
import { CallerResolver } from './callers/caller.resolver.js';
import { FrontDoor } from './front-door.js';
import { KeysController } from './keys/keys.controller.js';
import { KeysResolver } from './keys/keys.resolver.js';
import { KeysService } from './keys/keys.service.js';
import { RateLimit } from './rate-limit.js';
import { UserDeletions } from './users/user-deletions.js';
import { UserTokens } from './users/user-tokens.js';
import { MeController, UsersController } from './users/users.controller.js';
import { UsersResolver } from './users/users.resolver.js';
import { UsersService } from './users/users.service.js';
import { WorkspacesController } from './workspaces/workspaces.controller.js';
import { WorkspacesResolver } from './workspaces/workspaces.resolver.js';
import { WorkspacesService } from './workspaces/workspaces.service.js';

@Module({
  controllers: [
    CallerController,
    WorkspacesController,
    KeysController,
    UsersController,
    MeController,
  ],
  providers: [
    Authenticator,
    CallerResolver,
    FrontDoor,
    RateLimit,
    WorkspacesService,
    WorkspacesResolver,
    KeysService,
    KeysResolver,
    UserDeletions,
    UserTokens,
    UsersService,
    UsersResolver,
  ],
  exports: [Authenticator, FrontDoor, UserDeletions, UserTokens, UsersService],
})
export class AccessModule {}
