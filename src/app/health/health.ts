import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import { succeedsWithin } from '../../platform/deadline.js';
import { BooleanField } from '../../platform/shapes/fields.js';
import { Output } from '../../platform/shapes/shape.js';
import { JobQueue } from '../../runs/queue/job-queue.js';

const DATABASE_PATIENCE_MILLISECONDS = 2000;

@Output('Liveness', 'The answer of a process that is running.')
export class Liveness {
  @BooleanField('Always true.')
  live!: boolean;
}

@Output('Readiness', 'Whether the process can reach what it depends on.')
export class Readiness {
  @BooleanField('True when both of the others are.')
  ready!: boolean;

  @BooleanField('Whether the database answers.')
  database!: boolean;

  @BooleanField('Whether Redis answers. True where there is none.')
  queue!: boolean;
}

@Injectable()
export class Health {
  constructor(
    private readonly database: Database,
    private readonly queue: JobQueue,
  ) {}

  async readiness(): Promise<Readiness> {
    const [database, queue] = await Promise.all([
      succeedsWithin(
        DATABASE_PATIENCE_MILLISECONDS,
        this.database.read((manager) => manager.query('SELECT 1')),
      ),
      this.queue.isReady(),
    ]);
    return { ready: database && queue, database, queue };
  }
}
