import { Body, Get, Param, Post, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import { MATCH_NAMES, MatchView } from '../../../matches/playing/match.shapes.js';
import type { Caller } from '../../../platform/caller.js';
import { CurrentCaller, Needs } from '../../../platform/http/caller.decorator.js';
import { Answers, Resource } from '../../../platform/http/routes.js';
import type { Page } from '../../../platform/paging.js';
import {
  AnswersSubmission,
  RestSubmitOptions,
  setSubmissionStatus,
} from '../../../runs/life-cycle/api/submission-route.js';
import { SubmitOptions, type RunView } from '../../../runs/life-cycle/model/run.shapes.js';
import {
  ChallengeInput,
  ENTRY_SUMMARIES,
  EntryFilter,
  EntryInput,
  EntryPage,
  EntrySourceView,
  EntryView,
} from '../model/entry.shapes.js';
import { Challenges } from './challenges.service.js';
import { Entering } from './entering.service.js';
import { LeagueEntries } from './league-entries.service.js';

@Needs('SAVE')
@Resource('leagues', 'Leagues')
export class EntriesController {
  constructor(
    private readonly entering: Entering,
    private readonly entries: LeagueEntries,
    private readonly challenges: Challenges,
  ) {}

  @Post(':id/entries')
  @Answers('enterLeague', ENTRY_SUMMARIES.enter, EntryView, 201)
  enter(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Body() input: EntryInput,
  ): Promise<EntryView> {
    return this.entering.enter(caller, id, input);
  }

  @Needs('READ_SAVED')
  @Get(':id/entries')
  @Answers('listLeagueEntries', ENTRY_SUMMARIES.list, EntryPage)
  list(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Query() filter: EntryFilter,
  ): Promise<Page<EntryView>> {
    return this.entries.list(caller, id, filter);
  }

  @Needs('READ_SAVED')
  @Get(':id/entries/:entryId')
  @Answers('getLeagueEntry', ENTRY_SUMMARIES.get, EntryView)
  get(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Param('entryId') entryId: string,
  ): Promise<EntryView> {
    return this.entries.get(caller, id, entryId);
  }

  @Get(':id/entries/:entryId/source')
  @Answers('getLeagueEntrySource', ENTRY_SUMMARIES.source, EntrySourceView)
  source(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Param('entryId') entryId: string,
  ): Promise<EntrySourceView> {
    return this.entries.source(caller, id, entryId);
  }

  @Needs('USER')
  @Post(':id/challenges')
  @AnswersSubmission('submitChallenge', ENTRY_SUMMARIES.challenge, MatchView)
  async challenge(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Body() input: ChallengeInput,
    @RestSubmitOptions() options: SubmitOptions,
    @Res({ passthrough: true }) response: Response,
  ): Promise<RunView> {
    const match = await this.challenges.submit(caller, id, input, options);
    setSubmissionStatus(response.location(`/v1/${MATCH_NAMES.path}/${match.id}`), [match], options);
    return match;
  }
}
