import { Get, Param, Req, Res, type Type } from '@nestjs/common';
import type { Request, Response } from 'express';
import { CurrentIdentity, Needs, type Identified } from '../../platform/http/caller.decorator.js';
import { AnswersWith, Resource } from '../../platform/http/routes.js';
import { named, type ResourceNames } from '../../platform/resource-names.js';
import { sendUpdates } from './event-stream.js';
import { LiveService, UPDATES_SUMMARY } from './live.service.js';

/** The route `/:id/updates` of one kind of run. */
export function updatesController(names: ResourceNames): Type {
  @Needs('READ_RUNS')
  @Resource(names.path, names.heading)
  class UpdatesController {
    constructor(private readonly live: LiveService) {}

    @Get(':id/updates')
    @AnswersWith(`follow${names.type}`, UPDATES_SUMMARY, 'text/event-stream')
    async follow(
      @CurrentIdentity() identity: Identified,
      @Param('id') id: string,
      @Req() request: Request,
      @Res() response: Response,
    ): Promise<void> {
      await sendUpdates(
        await this.live.follow(identity, { id, kind: names.noun }),
        request,
        response,
      );
    }
  }
  return named(`${names.type}UpdatesController`, UpdatesController);
}
