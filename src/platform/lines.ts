interface Line {
  running: number;
  waiting: (() => void)[];
}

/** Runs the tasks of one line in order, at most `width` at once, and the lines side by side. */
export class Lines {
  private readonly lines = new Map<string, Line>();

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
