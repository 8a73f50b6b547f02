import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { UserEntity } from './user.entity.js';

export type DeletionListener = (user: UserEntity, manager: EntityManager) => Promise<void>;
export type DeletionPreparer = (user: UserEntity) => Promise<void>;

/** Lets the features above access remove what they hold of a user who is being deleted. */
@Injectable()
export class UserDeletions {
  private readonly preparers: DeletionPreparer[] = [];
  private readonly listeners: DeletionListener[] = [];

  /**
   * For what is too much for one transaction. It is called outside any, once the user's tokens are
   * revoked, and again if the deletion was cut short and is repeated.
   */
  prepareWith(preparer: DeletionPreparer): void {
    this.preparers.push(preparer);
  }

  /** A listener is called in the transaction that deletes the user, with the workspace locked. */
  listen(listener: DeletionListener): void {
    this.listeners.push(listener);
  }

  async prepare(user: UserEntity): Promise<void> {
    for (const preparer of this.preparers) await preparer(user);
  }

  async tell(user: UserEntity, manager: EntityManager): Promise<void> {
    for (const listener of this.listeners) await listener(user, manager);
  }
}
