import { Module } from '@nestjs/common';
import { Config } from '../../platform/config/config.js';
import { EmbeddedQueue } from './embedded-queue.js';
import { JobQueue } from './job-queue.js';

@Module({
  providers: [{ provide: JobQueue, useFactory: openQueue, inject: [Config] }],
  exports: [JobQueue],
})
export class QueueModule {}

async function openQueue(config: Config): Promise<JobQueue> {
  if (config.redisUrl === null) return new EmbeddedQueue();
  const { BullMqQueue } = await import('./bullmq-queue.js');
  return BullMqQueue.connect(config.redisUrl, config);
}
