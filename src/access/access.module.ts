import { Module } from '@nestjs/common';
import { RateLimit } from './rate-limit.js';
import { RunsModule } from '../runs/runs.module.js';
import { Authenticator } from './authenticator.js';
import { FrontDoor } from './front-door.js';
import { KeysController } from './keys/keys.controller.js';
import { KeysResolver } from './keys/keys.resolver.js';
import { KeysService } from './keys/keys.service.js';
import { SharesResolver } from './shares/shares.resolver.js';
import { SharesService } from './shares/shares.service.js';
import { WorkspacesController } from './workspaces/workspaces.controller.js';
import { WorkspacesResolver } from './workspaces/workspaces.resolver.js';
import { WorkspacesService } from './workspaces/workspaces.service.js';

@Module({
  imports: [RunsModule],
  controllers: [WorkspacesController, KeysController],
  providers: [
    Authenticator,
    FrontDoor,
    RateLimit,
    WorkspacesService,
    WorkspacesResolver,
    KeysService,
    KeysResolver,
    SharesService,
    SharesResolver,
  ],
  exports: [Authenticator, FrontDoor, SharesService],
})
export class AccessModule {}
