import { Get, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import { CurrentIdentity, Needs, type Identified } from '../../platform/http/caller.decorator.js';
import { AnswersWith, Resource } from '../../platform/http/routes.js';
import { sendEventStream } from './event-stream.js';
import { NewsService } from './news.service.js';
import { NEWS_SUMMARY, NewsFilter } from './news.shapes.js';

@Needs('READ_RUNS')
@Resource('runs', 'Runs')
export class NewsController {
  constructor(private readonly news: NewsService) {}

  @Get('news')
  @AnswersWith('runNews', NEWS_SUMMARY, 'text/event-stream')
  follow(
    @CurrentIdentity() identity: Identified,
    @Query() filter: NewsFilter,
    @Res() response: Response,
  ): Promise<void> {
    return sendEventStream(this.news.follow(identity, filter), response);
  }
}
