import type { ModuleMetadata } from '@nestjs/common';
import { AccessModule } from '../access/access.module.js';
import { sharesController } from '../access/shares/shares.controller.js';
import { LiveModule } from '../live/live.module.js';
import { updatesController } from '../live/updates.controller.js';
import type { RunApi } from './run-api.js';
import { runController } from './run.controller.js';
import { runResolver } from './run.resolver.js';
import { RunsModule } from './runs.module.js';

/** The module of a kind of run: all that every kind offers on both APIs, and what this one adds. */
export function runKindModule(
  api: RunApi,
  { imports = [], controllers = [], providers = [], exports }: ModuleMetadata,
): ModuleMetadata {
  return {
    imports: [RunsModule, AccessModule, LiveModule, ...imports],
    controllers: [
      runController(api),
      sharesController(api.names),
      updatesController(api.names),
      ...controllers,
    ],
    providers: [runResolver(api), ...providers],
    exports,
  };
}
