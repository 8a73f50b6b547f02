import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Config } from '../platform/config/config.js';
import { Database } from '../platform/database/database.js';
import { TryLater } from '../platform/errors/domain-error.js';
import { UNFINISHED_STATUSES } from './run-status.js';
import { RunEntity } from './run.entity.js';

const FULL_QUEUE_RETRY_SECONDS = 5;

/**
 * Shares the workers between workspaces. Lower turns go first, and a workspace's runs take one
 * turn each, starting from the head of the queue. So a newcomer's run goes next, however long
 * another's backlog is, and two backlogs are served alternately.
 */
@Injectable()
export class RunTurns {
  constructor(
    private readonly config: Config,
    private readonly database: Database,
  ) {}

  /** The first of the turns that a workspace's next runs take. */
  next(workspaceId: string): Promise<number> {
    return this.database.read(async (manager) => {
      const last = await manager.maximum(RunEntity, 'turn', { workspaceId, status: 'QUEUED' });
      return (last ?? (await manager.minimum(RunEntity, 'turn', { status: 'QUEUED' })) ?? 0) + 1;
    });
  }

  async requireRoom(workspaceId: string, wanted: number): Promise<void> {
    const { maxQueuedRuns } = this.config;
    const unfinished = await this.database.read((manager) =>
      manager.countBy(RunEntity, { workspaceId, status: In(UNFINISHED_STATUSES) }),
    );
    if (unfinished + wanted <= maxQueuedRuns) return;
    throw new TryLater(
      'QUEUE_FULL',
      `The workspace has ${unfinished} unfinished runs, and ${wanted} more would pass the limit of ${maxQueuedRuns}.`,
      FULL_QUEUE_RETRY_SECONDS,
    );
  }
}
