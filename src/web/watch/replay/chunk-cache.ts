interface Slot<Chunk> {
  controller: AbortController;
  chunk?: Chunk;
  error?: Error;
  /** Whether it has been the first of those wanted, and not only read ahead. */
  wasNeeded?: boolean;
}

export interface ChunkSource<Chunk> {
  load: (index: number, signal: AbortSignal) => Promise<Chunk>;
  /** The most chunks to hold. It must cover all that are wanted at once. */
  capacity: number;
  /** Called when a chunk has arrived or failed, or is being tried again. */
  onChange: () => void;
}

/** Loads numbered chunks on demand, and keeps those that were wanted most recently. */
export class ChunkCache<Chunk> {
  /** The most recently wanted comes last. */
  private readonly slots = new Map<number, Slot<Chunk>>();

  constructor(private readonly source: ChunkSource<Chunk>) {}

  get(index: number): Chunk | undefined {
    return this.slots.get(index)?.chunk;
  }

  errorAt(index: number): Error | undefined {
    return this.slots.get(index)?.error;
  }

  /** Loads these in order, and gives up on any other that has not arrived. */
  want(indices: readonly number[]): void {
    for (const [index, slot] of this.slots) {
      if (slot.chunk === undefined && !indices.includes(index)) this.drop(index);
    }
    for (const index of indices) {
      const slot = this.slots.get(index) ?? this.start(index);
      this.slots.delete(index);
      this.slots.set(index, slot);
    }
    for (const index of this.slots.keys()) {
      if (this.slots.size > this.source.capacity) this.drop(index);
    }
    if (indices[0] !== undefined) this.need(indices[0]);
  }

  /** Loads the chunks that failed again. */
  retry(): void {
    for (const [index, { error, wasNeeded }] of this.slots) {
      if (error) this.slots.set(index, Object.assign(this.start(index), { wasNeeded }));
    }
    this.source.onChange();
  }

  /** What failed as it was read ahead gets another try, since the cause may be long gone. */
  private need(index: number): void {
    const slot = this.slots.get(index)!;
    if (slot.wasNeeded) return;
    slot.wasNeeded = true;
    if (slot.error) this.retry();
  }

  private start(index: number): Slot<Chunk> {
    const slot: Slot<Chunk> = { controller: new AbortController() };
    const { signal } = slot.controller;
    const settle = (outcome: { chunk: Chunk } | { error: Error }): void => {
      if (signal.aborted) return;
      Object.assign(slot, outcome);
      this.source.onChange();
    };
    this.source.load(index, signal).then(
      (chunk) => settle({ chunk }),
      (error: unknown) => settle({ error: error as Error }),
    );
    return slot;
  }

  private drop(index: number): void {
    this.slots.get(index)?.controller.abort();
    this.slots.delete(index);
  }
}
