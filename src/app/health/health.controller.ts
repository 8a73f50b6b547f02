import { Controller, Get, Res } from '@nestjs/common';
import { ApiResponse, ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { Public } from '../../platform/http/caller.decorator.js';
import { Answers } from '../../platform/http/routes.js';
import { Health, Liveness, Readiness } from './health.js';

@Public()
@ApiTags('Health')
@Controller('health')
export class HealthController {
  constructor(private readonly health: Health) {}

  @Get('live')
  @Answers('getLiveness', 'Tells that the process is running.', Liveness)
  live(): Liveness {
    return { live: true };
  }

  @Get('ready')
  @Answers('getReadiness', 'Tells whether the database and the queue take writes.', Readiness)
  @ApiResponse({ status: 503, type: Readiness, description: 'One of them does not.' })
  async ready(@Res({ passthrough: true }) response: Response): Promise<Readiness> {
    const readiness = await this.health.readiness();
    response.status(readiness.ready ? 200 : 503);
    return readiness;
  }
}
