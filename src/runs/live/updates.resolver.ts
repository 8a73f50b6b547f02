import { Resolver, Subscription } from '@nestjs/graphql';
import { ArgumentsOf, IdArgument } from '../../platform/graphql/arguments.js';
import { CurrentIdentity, Needs, type Identified } from '../../platform/http/caller.decorator.js';
import { RunView } from '../life-cycle/model/run.shapes.js';
import { LiveService, UPDATES_SUMMARY } from './live.service.js';
import type { NewsFeed } from './news-feed.js';
import { NewsService } from './news.service.js';
import { NEWS_SUMMARY, NewsFilter, RunNewsView } from './news.shapes.js';
import type { RunFeed } from './run-feed.js';

@Needs('READ_RUNS')
@Resolver()
export class UpdatesResolver {
  constructor(
    private readonly live: LiveService,
    private readonly news: NewsService,
  ) {}

  @Subscription(() => RunView, { description: UPDATES_SUMMARY, resolve: (run: RunView) => run })
  runUpdated(
    @CurrentIdentity() identity: Identified,
    @IdArgument('run') id: string,
  ): Promise<RunFeed> {
    return this.live.follow(identity, { id });
  }

  @Subscription(() => RunNewsView, {
    description: NEWS_SUMMARY,
    resolve: (news: RunNewsView) => news,
  })
  runNews(
    @CurrentIdentity() identity: Identified,
    @ArgumentsOf(NewsFilter) filter: NewsFilter,
  ): NewsFeed {
    return this.news.follow(identity, filter);
  }
}
