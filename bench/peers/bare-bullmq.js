import { Queue, QueueEvents, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import { rateOfClients, secondsOf } from '../support/timing.js';

const JOB = { name: 'nothing', data: {} };
/** A job that is gone before its client looks for it counts as missing. */
const KEPT_FOR_WAITERS = 1000;

/** Jobs a second, from the first bulk add until the last job that does nothing has completed. */
export function noOpRate(redisUrl, { batches, batchSize, concurrency }) {
  return withQueue(redisUrl, concurrency, async ({ queue, worker }) => {
    let left = batches * batchSize;
    const drained = new Promise((resolve) =>
      worker.on('completed', () => --left === 0 && resolve()),
    );
    const batch = Array.from({ length: batchSize }, () => JOB);
    const seconds = await secondsOf(async () => {
      for (let sent = 0; sent < batches; sent++) await queue.addBulk(batch);
      await drained;
    });
    return (batches * batchSize) / seconds;
  });
}

/** Jobs a second, of clients that each add a job that does nothing, and wait for its end. */
export function addAndWaitRate(redisUrl, load) {
  return withQueue(
    redisUrl,
    load.clients,
    async ({ queue, connect }) => {
      const events = new QueueEvents(queue.name, { connection: connect() });
      await events.waitUntilReady();
      queue.setMaxListeners(0);
      const addAndWait = async () =>
        (await queue.add(JOB.name, JOB.data)).waitUntilFinished(events);
      return rateOfClients(addAndWait, load).finally(() => events.close());
    },
    KEPT_FOR_WAITERS,
  );
}

async function withQueue(redisUrl, concurrency, work, removeOnComplete = true) {
  const connections = [];
  const connect = () => {
    connections.push(new Redis(redisUrl, { maxRetriesPerRequest: null }));
    return connections.at(-1);
  };
  const queue = new Queue('bare', {
    connection: connect(),
    defaultJobOptions: { removeOnComplete },
  });
  const worker = new Worker('bare', async () => {}, { connection: connect(), concurrency });
  await worker.waitUntilReady();
  try {
    return await work({ queue, worker, connect });
  } finally {
    await Promise.all([worker.close(), queue.close()]);
    await Promise.all(connections.map((connection) => connection.quit()));
  }
}
