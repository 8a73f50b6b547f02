import { Module } from '@nestjs/common';
import { QueueModule } from '../../runs/queue/queue.module.js';
import { HealthController } from './health.controller.js';
import { Health } from './health.js';

@Module({ imports: [QueueModule], controllers: [HealthController], providers: [Health] })
export class HealthModule {}
