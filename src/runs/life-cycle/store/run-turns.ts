import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { IsNull, MoreThan } from 'typeorm';
import { Database } from '../../../platform/database/database.js';
import { RunEntity } from '../model/run.entity.js';

/**
 * Shares the workers between workspaces. Lower turns go first, and a workspace's runs take one
 * turn each, starting from the head of the queue. So a newcomer's run goes next, however long
 * another's backlog is, and two backlogs are served alternately. The runs of users and leagues
 * get their turns from `RunLines`.
 */
@Injectable()
export class RunTurns {
  constructor(private readonly database: Database) {}

  /** The turn of the run that goes next. */
  async head(): Promise<number> {
    return (
      (await this.database.read((manager) =>
        manager.minimum(RunEntity, 'turn', { status: 'QUEUED' }),
      )) ?? 1
    );
  }

  /** The first of the turns that a workspace's next submissions take. */
  async next(workspaceId: string): Promise<number> {
    const last = await this.database.read((manager) =>
      manager.maximum(RunEntity, 'turn', {
        workspaceId,
        status: 'QUEUED',
        parentId: IsNull(),
        lineId: IsNull(),
      }),
    );
    return (last ?? (await this.head())) + 1;
  }

  /**
   * The turn of each child of one phase. Children queue beside their workspace's submissions, not
   * ahead of them, and are spread so that all of a workspace's parents together get one share.
   */
  async forChildren(workspaceId: string): Promise<(place: number) => number> {
    const parents = await this.database.read((manager) =>
      manager.countBy(RunEntity, {
        workspaceId,
        status: 'RUNNING',
        waitingFor: MoreThan(0),
        lineId: IsNull(),
      }),
    );
    const stride = Math.max(1, parents);
    const first = (await this.head()) + 1 + randomInt(stride);
    return (place) => first + place * stride;
  }
}
