interface Line {
  running: number;
  waiting: (() => void)[];
}

/** Runs the tasks of one line in order, at most `width` at once, and the lines side by side. */
export class Lines {
  private readonly lines = new Map<string, Line>();

  /** A user first waits in a line of its own, and so holds only `width` places in the shared one. */
  joinFor<Value>(
    userId: string | null,
    name: string,
    task: () => Promise<Value>,
    width = 1,
  ): Promise<Value> {
    const inShared = (): Promise<Value> => this.join(name, task, width);
    return userId === null ? inShared() : this.join(`${name} ${userId}`, inShared, width);
  }

  async join<Value>(name: string, task: () => Promise<Value>, width = 1): Promise<Value> {
    const line = this.lines.get(name) ?? { running: 0, waiting: [] };
    this.lines.set(name, line);
    if (line.running < width) line.running++;
    else await new Promise<void>((start) => line.waiting.push(start));
    try {
      return await task();
    } finally {
      const startNext = line.waiting.shift();
      if (startNext) startNext();
      else if (--line.running === 0) this.lines.delete(name);
    }
  }
}
