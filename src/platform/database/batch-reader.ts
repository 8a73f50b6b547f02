import DataLoader from 'dataloader';

const MAX_KEYS_PER_QUERY = 200;

/**
 * Joins the reads of one turn of the event loop into one query, so that a field nested in a list
 * does not cost a query for each row. Nothing is cached. Never call it from inside the gate.
 */
export function batchReader<Key, Value>(
  readMany: (keys: readonly Key[]) => Promise<Value[]>,
): (key: Key) => Promise<Value> {
  const loader = new DataLoader(readMany, {
    cache: false,
    maxBatchSize: MAX_KEYS_PER_QUERY,
    batchScheduleFn: (dispatch) => setImmediate(dispatch),
  });
  return (key) => loader.load(key);
}
