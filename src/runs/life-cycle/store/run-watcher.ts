import { EventEmitter } from 'node:events';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { In } from 'typeorm';
import { Database } from '../../../platform/database/database.js';
import { inGroups } from '../../../platform/in-groups.js';
import { Repeater } from '../../../platform/repeater.js';
import { hasEnded, shownStatus } from '../model/run-status.js';
import { RunEntity } from '../model/run.entity.js';

const POLL_PAUSE_MILLISECONDS = 100;
const IDS_PER_QUERY = 500;

export type RunState = Pick<RunEntity, 'status' | 'progress'>;
type StoredState = RunState & Pick<RunEntity, 'phase'>;

/** Null means that there is no more to hear: the run is deleted, or the server is stopping. */
export type RunListener = (state: RunState | null) => void;

/**
 * Tells listeners how their runs stand. This process's own changes are told at once. Other
 * processes' are found by one poll for all watched runs, which works with Redis down too.
 */
@Injectable()
export class RunWatcher implements OnModuleInit, OnModuleDestroy {
  /** Each event is named by the id of its run. */
  private readonly states = new EventEmitter<
    Record<string, Parameters<RunListener>>
  >().setMaxListeners(0);
  private readonly poller = new Repeater('Watching runs', POLL_PAUSE_MILLISECONDS, () =>
    this.poll(),
  );
  private isStopping = false;

  constructor(private readonly database: Database) {}

  onModuleInit(): void {
    this.poller.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.stop();
  }

  /** Ends every wait, present and future. */
  async stop(): Promise<void> {
    this.isStopping = true;
    for (const id of this.states.eventNames()) this.tell(id, null);
    await this.poller.stop();
  }

  /** Returns the function that ends the watch. A listener may hear the same state many times. */
  watch(id: string, listener: RunListener): () => void {
    this.states.on(id, listener);
    if (this.isStopping) queueMicrotask(listener.bind(null, null));
    return () => this.states.off(id, listener);
  }

  /** Tells of a change once the open transaction has committed it. */
  announce(id: string, state: StoredState | null): void {
    this.database.afterCommit(() => {
      this.tell(id, state);
    });
  }

  /** Resolves when all the runs have ended, or the time is up. */
  untilEnded(ids: readonly string[], seconds: number): Promise<void> {
    return new Promise((resolve) => {
      const pending = new Map<string, () => void>();
      const finish = (): void => {
        clearTimeout(timer);
        for (const unwatch of pending.values()) unwatch();
        resolve();
      };
      const timer = setTimeout(finish, seconds * 1000);
      for (const id of ids) {
        const unwatch = this.watch(id, (state) => {
          if (state && !hasEnded(state)) return;
          unwatch();
          pending.delete(id);
          if (pending.size === 0) finish();
        });
        pending.set(id, unwatch);
      }
    });
  }

  private tell(id: string, state: StoredState | null): void {
    this.states.emit(id, state && { status: shownStatus(state), progress: state.progress });
  }

  private async poll(): Promise<void> {
    for (const ids of inGroups(this.states.eventNames(), IDS_PER_QUERY)) {
      const runs = await this.database.read((manager) =>
        manager.find(RunEntity, {
          select: { id: true, status: true, phase: true, progress: true },
          where: { id: In(ids) },
        }),
      );
      const states = new Map(runs.map((run) => [run.id, run]));
      for (const id of ids) this.tell(id, states.get(id) ?? null);
    }
  }
}
