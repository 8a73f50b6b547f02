import { Get, Param, Post, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import type { Frame } from '../engine/frame.js';
import type { LoggedEvent } from '../engine/game.js';
import type { Caller } from '../platform/caller.js';
import { CurrentCaller } from '../platform/http/caller.decorator.js';
import { Answers, AnswersWith, Resource } from '../platform/http/routes.js';
import type { Page } from '../platform/paging.js';
import { PlaybackService } from './playback.service.js';
import {
  EventFilter,
  EventPage,
  FrameFilter,
  FramePage,
  REPLAY_SUMMARIES,
  VerificationView,
} from './replay.shapes.js';
import { ReplaysService } from './replays.service.js';

@Resource('matches/:id', 'Replays')
export class ReplaysController {
  constructor(
    private readonly replays: ReplaysService,
    private readonly playback: PlaybackService,
  ) {}

  @Get('events')
  @Answers('listMatchEvents', REPLAY_SUMMARIES.events, EventPage)
  async events(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Query() filter: EventFilter,
  ): Promise<Page<LoggedEvent>> {
    return this.playback.events(await this.replays.completedMatch(caller, id), filter);
  }

  @Get('frames')
  @Answers('listMatchFrames', REPLAY_SUMMARIES.frames, FramePage)
  async frames(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Query() filter: FrameFilter,
  ): Promise<Page<Frame>> {
    return this.playback.frames(await this.replays.completedMatch(caller, id), filter);
  }

  @Get('transcript')
  @AnswersWith('getMatchTranscript', REPLAY_SUMMARIES.transcript, 'text/plain')
  async transcript(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Res() response: Response,
  ): Promise<void> {
    const text = await this.replays.transcript(await this.replays.completedMatch(caller, id));
    response.type('text/plain').send(text);
  }

  @Get('replay')
  @AnswersWith('getMatchReplay', REPLAY_SUMMARIES.file, 'application/json')
  async file(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Res() response: Response,
  ): Promise<void> {
    const text = await this.replays.file(await this.replays.completedMatch(caller, id));
    response.attachment(`${id}.replay.json`).send(text);
  }

  @Post('verify')
  @Answers('verifyMatch', REPLAY_SUMMARIES.verify, VerificationView)
  async verify(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
  ): Promise<VerificationView> {
    return this.replays.verify(await this.replays.completedMatch(caller, id));
  }
}
