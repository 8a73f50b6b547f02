import { Module } from '@nestjs/common';
import { Idempotency } from './idempotency.js';
import { RunEndings } from './run-endings.js';
import { RunKinds } from './run-kind.js';
import { RunStore } from './run-store.js';
import { RunSubmissions } from './run-submissions.js';
import { RunSweeper } from './run-sweeper.js';
import { RunTransitions } from './run-transitions.js';
import { RunTurns } from './run-turns.js';
import { RunWatcher } from './run-watcher.js';
import { RunWorker } from './run-worker.js';
import { AnyRunResolver } from './run.resolver.js';
import { RunsService } from './runs.service.js';

@Module({
  providers: [
    AnyRunResolver,
    Idempotency,
    RunEndings,
    RunKinds,
    RunsService,
    RunStore,
    RunSubmissions,
    RunSweeper,
    RunTransitions,
    RunTurns,
    RunWatcher,
    RunWorker,
  ],
  exports: [RunEndings, RunKinds, RunsService, RunStore, RunWatcher],
})
export class RunsModule {}
