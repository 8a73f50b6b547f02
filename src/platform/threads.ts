import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Piscina } from 'piscina';
import { Config } from './config/config.js';
import { log } from './log.js';
import { clearGate, closeGate, newGate, THREAD_ENTRY, type GatedTask } from './thread-gate.js';

const LINUX_NICE_INCREMENT = 10;
const WINDOWS_BELOW_NORMAL = -1;

/** A compiled module whose exported functions each take and return one cloneable value. */
export interface TaskModule<Tasks> {
  url: string;
  /** Never set: it only carries the functions' types. */
  tasks?: Tasks;
}

type Lane = 'simulation' | 'aside';

type TaskInput<Task> = Task extends (input: infer Input) => unknown ? Input : never;
type TaskOutput<Task> = Task extends (input: never) => infer Output ? Awaited<Output> : never;

/**
 * What lowers a thread's priority, so that requests come first while every core is simulating.
 * Windows has a scale of its own, and other systems would lower the whole process.
 */
export function niceIncrementOn(platform: NodeJS.Platform): number {
  if (platform === 'win32') return WINDOWS_BELOW_NORMAL;
  return platform === 'linux' ? LINUX_NICE_INCREMENT : 0;
}

/** Where all simulation runs, so that the event loop stays free for requests and leases. */
@Injectable()
export class Threads implements OnApplicationShutdown {
  private readonly pools = new Map<Lane, Piscina>();
  /** Those of the tasks that are waiting or running. */
  private readonly gates = new Set<Int32Array>();

  constructor(private readonly config: Config) {}

  /**
   * Tasks start in the order in which they came. An abort drops one that is waiting, and ends the
   * thread of one that is running; a new thread takes its place.
   */
  run<Tasks, Name extends keyof Tasks & string>(
    module: TaskModule<Tasks>,
    name: Name,
    input: TaskInput<Tasks[Name]>,
    signal?: AbortSignal,
  ): Promise<TaskOutput<Tasks[Name]>> {
    const output = this.runIn('simulation', { url: module.url, name, input }, signal);
    return output as Promise<TaskOutput<Tasks[Name]>>;
  }

  /** On one more thread, for a short task that a request waits for, and a long match must not hold up. */
  runAside<Tasks, Name extends keyof Tasks & string>(
    module: TaskModule<Tasks>,
    name: Name,
    input: TaskInput<Tasks[Name]>,
  ): Promise<TaskOutput<Tasks[Name]>> {
    const output = this.runIn('aside', { url: module.url, name, input });
    return output as Promise<TaskOutput<Tasks[Name]>>;
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([...this.gates].map(closeGate));
    await Promise.all([...this.pools.values()].map((pool) => pool.destroy()));
  }

  private async runIn(
    lane: Lane,
    task: Omit<GatedTask, 'gate'>,
    signal?: AbortSignal,
  ): Promise<unknown> {
    signal?.throwIfAborted();
    const gate = newGate();
    // Every task gets a signal, since Piscina lets those that have one overtake the rest.
    const ending = new AbortController();
    const end = (): void => void closeGate(gate).then(() => ending.abort(signal!.reason));
    signal?.addEventListener('abort', end);
    this.gates.add(gate);
    try {
      const options = { filename: THREAD_ENTRY, name: 'runTask', signal: ending.signal };
      return await this.poolOf(lane).run({ ...task, gate }, options);
    } finally {
      signal?.removeEventListener('abort', end);
      this.gates.delete(gate);
      clearGate(gate);
    }
  }

  private poolOf(lane: Lane): Piscina {
    if (!this.pools.has(lane)) this.pools.set(lane, this.openPool(lane));
    return this.pools.get(lane)!;
  }

  private openPool(lane: Lane): Piscina {
    // An API without workers still verifies and transcribes, on one thread.
    const threads = lane === 'aside' ? 1 : Math.max(1, this.config.workerThreads);
    const pool = new Piscina({
      // Piscina replaces an ended thread only up to the minimum, even if tasks are waiting.
      minThreads: threads,
      maxThreads: threads,
      stricterFIFO: true,
      niceIncrement:
        this.config.threadPriority === 'normal' ? 0 : niceIncrementOn(process.platform),
      // Half of V8's default, to which a long study would grow it for no gain in speed.
      resourceLimits: { maxYoungGenerationSizeMb: 24 },
    });
    pool.on('error', (error: unknown) => {
      log.error({ err: error }, 'A thread failed outside any task');
      if (pool !== this.pools.get(lane)) return;
      // Tasks would wait for good for a thread that did not start. Ending the pool fails them.
      this.pools.delete(lane);
      void pool.destroy();
    });
    return pool;
  }
}
