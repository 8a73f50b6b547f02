import { Body, Post, Res } from '@nestjs/common';
import type { Response } from 'express';
import type { Caller } from '../../platform/caller.js';
import { CurrentCaller, Needs } from '../../platform/http/caller.decorator.js';
import { Resource } from '../../platform/http/routes.js';
import { RunsService } from '../../runs/life-cycle/api/runs.service.js';
import {
  AnswersSubmission,
  RestSubmitOptions,
  setSubmissionStatus,
} from '../../runs/life-cycle/api/submission-route.js';
import { SubmitOptions, type RunView } from '../../runs/life-cycle/model/run.shapes.js';
import { BATCH_SUMMARY, MATCH, MatchBatchInput, MatchBatchView } from './match.shapes.js';

@Needs('SUBMIT')
@Resource('matches', 'Matches')
export class MatchBatchController {
  constructor(private readonly runs: RunsService) {}

  @Post('batch')
  @AnswersSubmission('submitMatches', BATCH_SUMMARY, MatchBatchView)
  async submit(
    @CurrentCaller() caller: Caller,
    @Body() { matches }: MatchBatchInput,
    @RestSubmitOptions() options: SubmitOptions,
    @Res({ passthrough: true }) response: Response,
  ): Promise<{ items: RunView[] }> {
    const items = await this.runs.submitAll(
      caller,
      { kind: MATCH, listField: 'matches', inputs: matches },
      options,
    );
    setSubmissionStatus(response, items, options);
    return { items };
  }
}
