import { Module } from '@nestjs/common';
import { QueueModule } from '../queue/queue.module.js';
import { Idempotency } from './idempotency.js';
import { RunAttempts } from './run-attempts.js';
import { RunChanges } from './run-changes.js';
import { RunCompletions } from './run-completions.js';
import { RunEndings } from './run-endings.js';
import { RunFamily } from './run-family.js';
import { RunKinds } from './run-kind.js';
import { RunSteering } from './run-steering.js';
import { RunStore } from './run-store.js';
import { RunSubmissions } from './run-submissions.js';
import { RunSweeper } from './run-sweeper.js';
import { RunTurns } from './run-turns.js';
import { RunWatcher } from './run-watcher.js';
import { RunWorker } from './run-worker.js';
import { AnyRunResolver } from './run.resolver.js';
import { RunsService } from './runs.service.js';

@Module({
  imports: [QueueModule],
  providers: [
    AnyRunResolver,
    Idempotency,
    RunEndings,
    RunKinds,
    RunsService,
    RunStore,
    RunSubmissions,
    RunSweeper,
    RunSteering,
    RunAttempts,
    RunChanges,
    RunCompletions,
    RunFamily,
    RunTurns,
    RunWatcher,
    RunWorker,
  ],
  exports: [
    QueueModule,
    RunFamily,
    RunSteering,
    RunEndings,
    RunKinds,
    RunsService,
    RunStore,
    RunWatcher,
  ],
})
export class RunsModule {}
