import { Get, Param, Query } from '@nestjs/common';
import type { Caller } from '../../platform/caller.js';
import { CurrentCaller, Needs } from '../../platform/http/caller.decorator.js';
import { Answers, Resource } from '../../platform/http/routes.js';
import type { Page } from '../../platform/paging.js';
import {
  LEADERBOARD_SUMMARY,
  LeaderboardFilter,
  LeaderboardPage,
  type LeaderboardEntryView,
} from './leaderboard.shapes.js';
import { LeaderboardsService } from './leaderboards.service.js';

@Needs('READ_SAVED')
@Resource('leaderboards', 'Leaderboards')
export class LeaderboardsController {
  constructor(private readonly leaderboards: LeaderboardsService) {}

  @Get(':game')
  @Answers('getLeaderboard', LEADERBOARD_SUMMARY, LeaderboardPage)
  get(
    @CurrentCaller() caller: Caller,
    @Param('game') game: string,
    @Query() filter: LeaderboardFilter,
  ): Promise<Page<LeaderboardEntryView>> {
    return this.leaderboards.list(caller, game, filter);
  }
}
