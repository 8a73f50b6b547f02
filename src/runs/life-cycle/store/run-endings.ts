import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { RunEntity } from '../model/run.entity.js';

export type EndingListener = (
  runs: readonly RunEntity[],
  manager: EntityManager,
) => void | Promise<void>;

/**
 * Lets other features act on runs that have just completed, failed or been cancelled. A listener
 * is called inside the transaction that ends them, so what it writes happens exactly once.
 */
@Injectable()
export class RunEndings {
  private readonly listeners: EndingListener[] = [];

  listen(listener: EndingListener): void {
    this.listeners.push(listener);
  }

  async tell(runs: readonly RunEntity[], manager: EntityManager): Promise<void> {
    for (const listener of this.listeners) await listener(runs, manager);
  }
}
