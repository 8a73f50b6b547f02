import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Piscina } from 'piscina';
import { Config } from './config/config.js';

/** A compiled module whose exported functions each take and return one cloneable value. */
export interface TaskModule<Tasks> {
  url: string;
  /** Never set: it only carries the functions' types. */
  tasks?: Tasks;
}

type TaskInput<Task> = Task extends (input: infer Input) => unknown ? Input : never;
type TaskOutput<Task> = Task extends (input: never) => infer Output ? Output : never;

/** Where all simulation runs, so that the event loop stays free for requests and leases. */
@Injectable()
export class Threads implements OnApplicationShutdown {
  private readonly pool: Piscina;

  constructor(config: Config) {
    // An API without workers still verifies and transcribes, on one thread.
    this.pool = new Piscina({
      minThreads: 0,
      maxThreads: Math.max(1, config.workerThreads),
      idleTimeout: Infinity,
      // Where the system allows it, requests come first while every core is simulating.
      niceIncrement: 10,
      // Half of V8's default, to which a long study would grow it for no gain in speed.
      resourceLimits: { maxYoungGenerationSizeMb: 24 },
    });
  }

  run<Tasks, Name extends keyof Tasks & string>(
    module: TaskModule<Tasks>,
    name: Name,
    input: TaskInput<Tasks[Name]>,
  ): Promise<TaskOutput<Tasks[Name]>> {
    return this.pool.run(input, { filename: module.url, name }) as Promise<TaskOutput<Tasks[Name]>>;
  }

  async onApplicationShutdown(): Promise<void> {
    await this.pool.destroy();
  }
}
