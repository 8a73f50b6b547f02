import { Module } from '@nestjs/common';
import { AccessModule } from '../../access/access.module.js';
import { QueueModule } from '../queue/queue.module.js';
import { RunRemoval } from './api/run-removal.js';
import { RunSteering } from './api/run-steering.js';
import { RunSubmissions } from './api/run-submissions.js';
import { AnyRunResolver } from './api/run.resolver.js';
import { RunsService } from './api/runs.service.js';
import { RunKinds } from './model/run-kind.js';
import { Idempotency } from './store/idempotency.js';
import { RunChanges } from './store/run-changes.js';
import { RunEndings } from './store/run-endings.js';
import { RunFamily } from './store/run-family.js';
import { RunJournal } from './store/run-journal.js';
import { RunLists } from './store/run-lists.js';
import { RunLines } from './store/run-lines.js';
import { RunPrograms } from './store/run-programs.js';
import { RunQuotas } from './store/run-quotas.js';
import { RunStore } from './store/run-store.js';
import { RunTurns } from './store/run-turns.js';
import { RunWatcher } from './store/run-watcher.js';
import { RunAttempts } from './worker/run-attempts.js';
import { RunClaims } from './worker/run-claims.js';
import { RunCompletions } from './worker/run-completions.js';
import { RunLeases } from './worker/run-leases.js';
import { RunSweeper } from './worker/run-sweeper.js';
import { RunWorker } from './worker/run-worker.js';

@Module({
  imports: [AccessModule, QueueModule],
  providers: [
    AnyRunResolver,
    Idempotency,
    RunEndings,
    RunJournal,
    RunKinds,
    RunLists,
    RunsService,
    RunStore,
    RunSubmissions,
    RunSweeper,
    RunSteering,
    RunAttempts,
    RunChanges,
    RunClaims,
    RunCompletions,
    RunLeases,
    RunLines,
    RunQuotas,
    RunRemoval,
    RunFamily,
    RunPrograms,
    RunTurns,
    RunWatcher,
    RunWorker,
  ],
  exports: [
    QueueModule,
    RunChanges,
    RunFamily,
    RunPrograms,
    RunRemoval,
    RunSteering,
    RunEndings,
    RunJournal,
    RunKinds,
    RunLists,
    RunsService,
    RunStore,
    RunWatcher,
  ],
})
export class RunsModule {}
