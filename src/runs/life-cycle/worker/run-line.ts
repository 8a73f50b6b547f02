import type { Completion, RunExecutor, Phase } from '../model/run-kind.js';
import type { RunEntity } from '../model/run.entity.js';

/** A run that has waited this long for a slot is better off in the queue, where anyone can take it. */
const PATIENCE_MILLISECONDS = 500;
const MAX_GROUP_SIZE = 32;

interface Waiter {
  run: RunEntity;
  executor: RunExecutor;
  giveUpAt: number;
  resolve: (outcome: Completion | Phase | null) => void;
  reject: (error: unknown) => void;
}

/** Where a worker's claimed runs wait for one of a few slots. Quick runs share a slot. */
export class RunLine {
  private waiting: Waiter[] = [];
  private timer: NodeJS.Timeout | null = null;

  constructor(private freeSlots: number) {}

  /** Null if the run waited too long, and was not started. */
  execute(run: RunEntity, executor: RunExecutor): Promise<Completion | Phase | null> {
    return new Promise((resolve, reject) => {
      const giveUpAt = performance.now() + PATIENCE_MILLISECONDS;
      this.waiting.push({ run, executor, giveUpAt, resolve, reject });
      // Once the rest of its claim has joined the line.
      process.nextTick(() => this.fillSlots());
    });
  }

  private fillSlots(): void {
    while (this.freeSlots > 0 && this.waiting.length > 0) {
      const group = this.nextGroup();
      this.freeSlots--;
      void this.serve(group).then(() => {
        this.freeSlots++;
        this.fillSlots();
      });
    }
    if (this.waiting.length > 0) {
      this.timer ??= setTimeout(() => this.dismissOverdue(), PATIENCE_MILLISECONDS / 5).unref();
    }
  }

  private nextGroup(): Waiter[] {
    const { executor } = this.waiting[0]!;
    const share = Math.min(Math.ceil(this.waiting.length / this.freeSlots), MAX_GROUP_SIZE);
    const most = executor.executeQuickOnes ? share : 1;
    let size = 1;
    while (size < most && this.waiting[size]!.executor === executor) size++;
    return this.waiting.splice(0, size);
  }

  /** Settles at least the first of the group. Those that it does not reach keep their place. */
  private async serve(group: Waiter[]): Promise<void> {
    const { run, executor, resolve, reject } = group[0]!;
    const runs = group.map((waiter) => waiter.run);
    // Whatever spoils a group will show again when its cause runs alone.
    const completions =
      runs.length > 1 ? await executor.executeQuickOnes!(runs).catch(() => []) : [];
    for (const [place, completion] of completions.entries()) group[place]!.resolve(completion);
    this.waiting.unshift(...group.slice(Math.max(1, completions.length)));
    if (completions.length > 0) return;

    this.fillSlots();
    try {
      resolve(await executor.execute(run));
    } catch (error) {
      reject(error);
    }
  }

  private dismissOverdue(): void {
    this.timer = null;
    const now = performance.now();
    for (const { giveUpAt, resolve } of this.waiting) if (giveUpAt <= now) resolve(null);
    this.waiting = this.waiting.filter(({ giveUpAt }) => giveUpAt > now);
    this.fillSlots();
  }
}
