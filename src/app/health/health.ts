import { Injectable } from '@nestjs/common';
import { boolean } from '../../engine/input/fields.js';
import { Database } from '../../platform/database/database.js';
import { succeedsWithin } from '../../platform/deadline.js';
import { complete, Output } from '../../platform/shapes/shape.js';
import { JobQueue } from '../../runs/queue/job-queue.js';

const DATABASE_PATIENCE_MILLISECONDS = 2000;

@Output('Liveness', 'The answer of a process that is running.')
export class Liveness extends complete({
  live: boolean('Always true.'),
}) {}

@Output('Readiness', 'Whether the process can reach what it depends on.')
export class Readiness extends complete({
  ready: boolean('True when both of the others are.'),
  database: boolean('Whether the database answers, and takes writes.'),
  queue: boolean('Whether Redis takes writes. True where there is none.'),
}) {}

@Injectable()
export class Health {
  constructor(
    private readonly database: Database,
    private readonly queue: JobQueue,
  ) {}

  async readiness(): Promise<Readiness> {
    const [database, queue] = await Promise.all([
      succeedsWithin(DATABASE_PATIENCE_MILLISECONDS, this.database.requireWritable()),
      this.queue.isReady(),
    ]);
    return { ready: database && queue, database, queue };
  }
}
