import { Module } from '@nestjs/common';
import { Authenticator } from './authenticator.js';
import { CallerController } from './callers/caller.controller.js';
import { CallerResolver } from './callers/caller.resolver.js';
import { FrontDoor } from './front-door.js';
import { KeysController } from './keys/keys.controller.js';
import { KeysResolver } from './keys/keys.resolver.js';
import { KeysService } from './keys/keys.service.js';
import { RateLimit } from './rate-limit.js';
import { WorkspacesController } from './workspaces/workspaces.controller.js';
import { WorkspacesResolver } from './workspaces/workspaces.resolver.js';
import { WorkspacesService } from './workspaces/workspaces.service.js';

@Module({
  controllers: [CallerController, WorkspacesController, KeysController],
  providers: [
    Authenticator,
    CallerResolver,
    FrontDoor,
    RateLimit,
    WorkspacesService,
    WorkspacesResolver,
    KeysService,
    KeysResolver,
  ],
  exports: [Authenticator, FrontDoor],
})
export class AccessModule {}
