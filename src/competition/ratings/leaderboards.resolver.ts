import { Query, Resolver } from '@nestjs/graphql';
import type { Caller } from '../../platform/caller.js';
import { ArgumentsOf } from '../../platform/graphql/arguments.js';
import { HEAVY } from '../../platform/graphql/query-cost.js';
import { CurrentCaller, Needs } from '../../platform/http/caller.decorator.js';
import type { Page } from '../../platform/paging.js';
import {
  LEADERBOARD_SUMMARY,
  LeaderboardArguments,
  LeaderboardPage,
  type LeaderboardEntryView,
} from './leaderboard.shapes.js';
import { LeaderboardsService } from './leaderboards.service.js';

@Needs('READ_SAVED')
@Resolver()
export class LeaderboardsResolver {
  constructor(private readonly leaderboards: LeaderboardsService) {}

  @Query(() => LeaderboardPage, { description: LEADERBOARD_SUMMARY, ...HEAVY })
  leaderboard(
    @CurrentCaller() caller: Caller,
    @ArgumentsOf(LeaderboardArguments) { game, ...filter }: LeaderboardArguments,
  ): Promise<Page<LeaderboardEntryView>> {
    return this.leaderboards.list(caller, game, filter);
  }
}
