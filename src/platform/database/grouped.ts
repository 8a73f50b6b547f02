import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDatabaseOutage } from './outage.js';

const MAX_GROUP_SIZE = 200;

interface Call<Item, Value> {
  item: Item;
  resolve: (value: Value) => void;
  reject: (error: unknown) => void;
}

/**
 * Joins calls into one transaction: those that arrive while a group is being written make the next
 * group, so a lone call waits for no one. If a group fails, each member is tried alone, so
 * `writeAll` must be safe to repeat. Never call it from inside the gate.
 */
export function grouped<Item, Value>(
  writeAll: (items: Item[]) => Promise<Value[]>,
): (item: Item) => Promise<Value> {
  const waiting: Call<Item, Value>[] = [];
  let isWriting = false;

  async function write(calls: Call<Item, Value>[]): Promise<void> {
    try {
      const values = await writeAll(calls.map(({ item }) => item));
      for (const [place, { resolve }] of calls.entries()) resolve(values[place]!);
    } catch (error) {
      const isHopeless = calls.length === 1 || isDatabaseOutage(error);
      for (const call of calls) {
        if (isHopeless) call.reject(error);
        else await write([call]);
      }
    }
  }

  async function drain(): Promise<void> {
    isWriting = true;
    while (waiting.length > 0) {
      await nextTurn();
      await write(waiting.splice(0, MAX_GROUP_SIZE));
    }
    isWriting = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      if (!isWriting) void drain();
    });
}
