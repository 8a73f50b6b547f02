import { Queue, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import { secondsOf } from '../support/timing.js';

/** Jobs a second, from the first bulk add until the last job that does nothing has completed. */
export async function noOpRate(redisUrl, { batches, batchSize, concurrency }) {
  const connect = () => new Redis(redisUrl, { maxRetriesPerRequest: null });
  const [producer, consumer] = [connect(), connect()];
  const defaultJobOptions = { removeOnComplete: true };
  const queue = new Queue('bare', { connection: producer, defaultJobOptions });
  const worker = new Worker('bare', async () => {}, { connection: consumer, concurrency });
  await worker.waitUntilReady();

  let left = batches * batchSize;
  const drained = new Promise((resolve) => worker.on('completed', () => --left === 0 && resolve()));
  const batch = Array.from({ length: batchSize }, () => ({ name: 'nothing', data: {} }));
  const seconds = await secondsOf(async () => {
    for (let sent = 0; sent < batches; sent++) await queue.addBulk(batch);
    await drained;
  });
  await Promise.all([worker.close(), queue.close()]);
  await Promise.all([producer.quit(), consumer.quit()]);
  return (batches * batchSize) / seconds;
}
