import { Controller, Get, Res } from '@nestjs/common';
import { ApiBearerAuth, ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { Needs } from '../../platform/http/caller.decorator.js';
import { AnswersWith } from '../../platform/http/routes.js';
import { Metrics, METRICS_TYPE } from './metrics.js';

@Needs('ADMIN')
@ApiTags('Health')
@ApiBearerAuth()
@Controller('metrics')
export class MetricsController {
  constructor(private readonly metrics: Metrics) {}

  @Get()
  @AnswersWith('getMetrics', 'Gives the metrics of this process, for Prometheus.', 'text/plain')
  async scrape(@Res() response: Response): Promise<void> {
    response.type(METRICS_TYPE).send(await this.metrics.render());
  }
}
