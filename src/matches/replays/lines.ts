/** Runs the tasks of one line one after another, and the lines side by side. */
export class Lines {
  private readonly lastTasks = new Map<string, Promise<unknown>>();

  async join<Value>(line: string, task: () => Promise<Value>): Promise<Value> {
    const done = (this.lastTasks.get(line) ?? Promise.resolve()).then(task, task);
    this.lastTasks.set(line, done);
    try {
      return await done;
    } finally {
      if (this.lastTasks.get(line) === done) this.lastTasks.delete(line);
    }
  }
}
