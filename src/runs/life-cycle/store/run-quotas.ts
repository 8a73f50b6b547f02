import { Injectable } from '@nestjs/common';
import { In, IsNull, type FindOptionsWhere } from 'typeorm';
import { Config } from '../../../platform/config/config.js';
import { Database } from '../../../platform/database/database.js';
import { TryLater } from '../../../platform/errors/domain-error.js';
import { UNFINISHED_STATUSES } from '../model/run-status.js';
import { IN_A_LINE, RunEntity } from '../model/run.entity.js';

const FULL_QUEUE_RETRY_SECONDS = 5;

/** Limits unfinished runs. A workspace's users have room apart from its keys, and each a part of it. */
@Injectable()
export class RunQuotas {
  constructor(
    private readonly config: Config,
    private readonly database: Database,
  ) {}

  async requireRoom(
    { workspaceId, ownerId }: Pick<RunEntity, 'workspaceId' | 'ownerId'>,
    wanted: number,
  ): Promise<void> {
    const { maxQueuedRuns, users } = this.config;
    if (ownerId === null) {
      const ofKeys = { workspaceId, lineId: IsNull() };
      return this.require('The workspace has', ofKeys, wanted, maxQueuedRuns);
    }
    await this.require('The user has', { lineId: ownerId }, wanted, users.maxQueuedRuns);
    const ofUsers = { workspaceId, ...IN_A_LINE };
    return this.require("The workspace's users have", ofUsers, wanted, maxQueuedRuns);
  }

  private async require(
    whoHas: string,
    where: FindOptionsWhere<RunEntity>,
    wanted: number,
    limit: number,
  ): Promise<void> {
    const unfinished = await this.database.read((manager) =>
      manager.countBy(RunEntity, { ...where, status: In(UNFINISHED_STATUSES), parentId: IsNull() }),
    );
    if (unfinished + wanted <= limit) return;
    throw new TryLater(
      'QUEUE_FULL',
      `${whoHas} ${unfinished} unfinished runs, and ${wanted} more would pass the limit of ${limit}.`,
      FULL_QUEUE_RETRY_SECONDS,
    );
  }
}
