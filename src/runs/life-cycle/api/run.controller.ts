import { Body, Delete, Get, Param, Post, Query, Res, type Type } from '@nestjs/common';
import type { Response } from 'express';
import type { Caller } from '../../../platform/caller.js';
import { CurrentCaller, Needs } from '../../../platform/http/caller.decorator.js';
import { Answers, Resource } from '../../../platform/http/routes.js';
import type { Page } from '../../../platform/paging.js';
import { named } from '../../../platform/resource-names.js';
import { OfShape } from '../../../platform/shapes/shape.js';
import { RunFilter, SubmitOptions, WaitQuery, type RunView } from '../model/run.shapes.js';
import { RUN_SUMMARIES, type RunApi } from './run-api.js';
import { RunSteering } from './run-steering.js';
import { RunsService } from './runs.service.js';
import { AnswersSubmission, RestSubmitOptions, setSubmissionStatus } from './submission-route.js';

/** The REST routes that every kind of run has. */
export function runController(api: RunApi): Type {
  const { names, summaries, view } = api;
  const kind = names.noun;

  @Needs('SUBMIT')
  @Resource(names.path, names.heading)
  class RunController {
    constructor(
      private readonly runs: RunsService,
      private readonly steering: RunSteering,
    ) {}

    @Post()
    @AnswersSubmission(`submit${names.type}`, summaries.submit, view)
    async submit(
      @CurrentCaller() caller: Caller,
      @Body() @OfShape(api.input) input: object,
      @RestSubmitOptions() options: SubmitOptions,
      @Res({ passthrough: true }) response: Response,
    ): Promise<RunView> {
      const run = await this.runs.submit(caller, kind, input, options);
      setSubmissionStatus(response.location(`/v1/${names.path}/${run.id}`), [run], options);
      return run;
    }

    @Needs('READ_RUNS')
    @Get()
    @Answers(`list${names.pluralType}`, summaries.list, api.page)
    list(@CurrentCaller() caller: Caller, @Query() filter: RunFilter): Promise<Page<RunView>> {
      return this.runs.list(caller, kind, filter);
    }

    @Needs('READ_RUNS')
    @Get(':id')
    @Answers(`get${names.type}`, summaries.get, view)
    get(
      @CurrentCaller() caller: Caller,
      @Param('id') id: string,
      @Query() { wait }: WaitQuery,
    ): Promise<RunView> {
      return this.runs.get(caller, { id, kind }, wait);
    }

    @Post(':id/cancel')
    @Answers(`cancel${names.type}`, RUN_SUMMARIES.cancel, view)
    cancel(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<RunView> {
      return this.steering.cancel(caller, { id, kind });
    }

    @Post(':id/pause')
    @Answers(`pause${names.type}`, RUN_SUMMARIES.pause, view)
    pause(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<RunView> {
      return this.steering.pause(caller, { id, kind });
    }

    @Post(':id/resume')
    @Answers(`resume${names.type}`, RUN_SUMMARIES.resume, view)
    resume(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<RunView> {
      return this.steering.resume(caller, { id, kind });
    }

    @Post(':id/retry')
    @Answers(`retry${names.type}`, RUN_SUMMARIES.retry, view, 202)
    retry(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<RunView> {
      return this.steering.retry(caller, { id, kind });
    }

    @Needs('MANAGE')
    @Delete(':id')
    @Answers(`delete${names.type}`, RUN_SUMMARIES.delete, null)
    async delete(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<void> {
      await this.steering.delete(caller, { id, kind });
    }
  }
  return named(`${names.type}Controller`, RunController);
}
