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
/**
 * A small match ends in a few milliseconds, so the poll hurries for a while after a wait begins.
 * The more runs it asks for, the less it hurries.
 */
const HURRY = { leastPauseMilliseconds: 5, millisecondsPerRun: 1, forMilliseconds: 200 };

export type RunState = Pick<RunEntity, 'status' | 'progress'>;
type StoredState = RunState & Pick<RunEntity, 'phase'>;

/**
 * Null means that there is no more to hear: the run is deleted, or the server is stopping. A run
 * that this process completed also comes whole.
 */
export type RunListener = (state: RunState | null, completed?: RunEntity) => void;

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
  private readonly poller = new Repeater(
    'Watching runs',
    () => this.pauseMilliseconds(),
    () => this.poll(),
  );
  private hurryUntil = 0;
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

  announceCompleted(runs: readonly RunEntity[]): void {
    this.database.afterCommit(() => {
      for (const run of runs) this.tell(run.id, run, run);
    });
  }

  /** Waits until all the runs have ended, or the time is up. Gives those that came whole. */
  untilEnded(ids: readonly string[], seconds: number): Promise<RunEntity[]> {
    this.hurry();
    return new Promise((resolve) => {
      const whole: RunEntity[] = [];
      const pending = new Map<string, () => void>();
      const finish = (): void => {
        clearTimeout(timer);
        for (const unwatch of pending.values()) unwatch();
        resolve(whole);
      };
      const timer = setTimeout(finish, seconds * 1000);
      for (const id of ids) {
        const unwatch = this.watch(id, (state, completed) => {
          if (state && !hasEnded(state)) return;
          if (completed) whole.push(completed);
          unwatch();
          pending.delete(id);
          if (pending.size === 0) finish();
        });
        pending.set(id, unwatch);
      }
    });
  }

  private tell(id: string, state: StoredState | null, completed?: RunEntity): void {
    const shown = state && { status: shownStatus(state), progress: state.progress };
    this.states.emit(id, shown, completed);
  }

  private hurry(): void {
    // No other process works on a SQLite database's runs.
    if (this.database.isSqlite) return;
    const wasAtRest = Date.now() >= this.hurryUntil;
    this.hurryUntil = Date.now() + HURRY.forMilliseconds;
    if (wasAtRest) this.poller.runSoon();
  }

  private pauseMilliseconds(): number {
    if (Date.now() >= this.hurryUntil) return POLL_PAUSE_MILLISECONDS;
    const pause = this.states.eventNames().length * HURRY.millisecondsPerRun;
    return Math.min(Math.max(pause, HURRY.leastPauseMilliseconds), POLL_PAUSE_MILLISECONDS);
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
