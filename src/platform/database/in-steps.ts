import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database, Work } from './database.js';

/** Repeats a transaction until it gives false. Between two, other work gets the database. */
export async function inSteps(database: Database, step: Work<boolean>): Promise<void> {
  while (await database.writeRepeatable(step)) await nextTurn();
}
