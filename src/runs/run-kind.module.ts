import type { ModuleMetadata } from '@nestjs/common';
import type { RunApi } from './life-cycle/api/run-api.js';
import { runController } from './life-cycle/api/run.controller.js';
import { runResolver } from './life-cycle/api/run.resolver.js';
import { RunsModule } from './life-cycle/runs.module.js';
import { LiveModule } from './live/live.module.js';
import { updatesController } from './live/updates.controller.js';
import { sharesController } from './shares/shares.controller.js';
import { SharesModule } from './shares/shares.module.js';

/** The module of a kind of run: all that every kind offers on both APIs, and what this one adds. */
export function runKindModule(
  api: RunApi,
  { imports = [], controllers = [], providers = [], exports }: ModuleMetadata,
): ModuleMetadata {
  return {
    imports: [RunsModule, SharesModule, LiveModule, ...imports],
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
