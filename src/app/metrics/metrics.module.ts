import { Module } from '@nestjs/common';
import { RunsModule } from '../../runs/life-cycle/runs.module.js';
import { Backlog } from './backlog.js';
import { MetricsController } from './metrics.controller.js';
import { Metrics } from './metrics.js';

@Module({ imports: [RunsModule], controllers: [MetricsController], providers: [Backlog, Metrics] })
export class MetricsModule {}
