import { Get, Param, Post, Query, Res } from '@nestjs/common';
import { ApiQuery } from '@nestjs/swagger';
import type { Response } from 'express';
import type { Caller } from '../../platform/caller.js';
import { CurrentCaller, Needs } from '../../platform/http/caller.decorator.js';
import { sendDownload, type Download } from '../../platform/http/paced-response.js';
import { Answers, AnswersWith, Resource } from '../../platform/http/routes.js';
import { readQuery } from '../../platform/shapes/read-input.js';
import { VERSION } from '../../platform/version.js';
import type { MatchView } from '../playing/match.shapes.js';
import { HighlightsView, TranscriptOptions } from './highlight.shapes.js';
import { PlaybackService } from './playback.service.js';
import { PROGRAM_LOG_SUMMARY, ProgramLogQuery, ProgramLogView } from './program-log.shapes.js';
import { ProgramLogsService } from './program-logs.service.js';
import {
  EventFilter,
  EventPage,
  FrameFilter,
  FramePage,
  REPLAY_SUMMARIES,
  VerificationView,
} from './replay.shapes.js';
import { ReplaysService } from './replays.service.js';

type Json = { items: unknown[] } | { clips: unknown[] };

@Needs('READ_RUNS')
@Resource('matches/:id', 'Replays')
export class ReplaysController {
  constructor(
    private readonly replays: ReplaysService,
    private readonly playback: PlaybackService,
    private readonly programLogs: ProgramLogsService,
  ) {}

  @Get('events')
  @Answers('listMatchEvents', REPLAY_SUMMARIES.events, EventPage)
  events(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Query() filter: EventFilter,
    @Res() response: Response,
  ): Promise<void> {
    return this.send(caller, id, response, (match) => this.playback.events(caller, match, filter));
  }

  @Get('frames')
  @Answers('listMatchFrames', REPLAY_SUMMARIES.frames, FramePage)
  frames(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Query() filter: FrameFilter,
    @Res() response: Response,
  ): Promise<void> {
    return this.send(caller, id, response, (match) => this.playback.frames(caller, match, filter));
  }

  @Get('highlights')
  @Answers('getMatchHighlights', REPLAY_SUMMARIES.highlights, HighlightsView)
  highlights(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Res() response: Response,
  ): Promise<void> {
    return this.send(caller, id, response, (match) => this.replays.highlights(caller, match));
  }

  @Get('transcript')
  @AnswersWith('getMatchTranscript', REPLAY_SUMMARIES.transcript, 'text/plain')
  @ApiQuery({
    name: 'highlights',
    type: Boolean,
    required: false,
    description: TranscriptOptions.fields.highlights.description,
  })
  transcript(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Res() response: Response,
  ): Promise<void> {
    // This route has always let other parameters pass, so it reads only its own.
    const options = readQuery(TranscriptOptions, { highlights: response.req.query.highlights });
    return this.send(caller, id, response.type('text/plain'), (match) =>
      this.replays.transcript(caller, match, options),
    );
  }

  @Get('replay')
  @AnswersWith('getMatchReplay', REPLAY_SUMMARIES.file, 'application/json')
  file(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Res() response: Response,
  ): Promise<void> {
    return this.send(caller, id, response, (match) => {
      response.attachment(`${match.id}.replay.json`);
      return this.replays.file(caller, match);
    });
  }

  @Post('verify')
  @Answers('verifyMatch', REPLAY_SUMMARIES.verify, VerificationView)
  async verify(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
  ): Promise<VerificationView> {
    return this.replays.verify(caller, await this.replays.completedMatch(caller, id));
  }

  @Needs('SUBMIT')
  @Get('program-log')
  @Answers('getProgramLog', PROGRAM_LOG_SUMMARY, ProgramLogView)
  programLog(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Query() query: ProgramLogQuery,
  ): Promise<ProgramLogView> {
    return this.programLogs.get(caller, id, query);
  }

  /** A finished log never changes, so a client that has it costs no decoding. */
  private async send(
    caller: Caller,
    id: string,
    response: Response,
    read: (match: MatchView) => Promise<Json | string> | Download,
  ): Promise<void> {
    const match = await this.replays.completedMatch(caller, id);
    const headers = { ETag: `W/"${VERSION}-${match.result!.logHash}"` };
    const isKnown = response.req.get('If-None-Match')?.includes(headers.ETag);
    const body = isKnown ? undefined : await read(match);
    if (typeof body === 'object' && 'pieces' in body) {
      await sendDownload(response, headers, body);
      return;
    }
    response
      .status(isKnown ? 304 : 200)
      .set(headers)
      .send(body);
  }
}
