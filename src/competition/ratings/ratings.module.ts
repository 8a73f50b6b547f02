import { Module } from '@nestjs/common';
import { RunsModule } from '../../runs/life-cycle/runs.module.js';
import { LeaderboardsController } from './leaderboards.controller.js';
import { LeaderboardsResolver } from './leaderboards.resolver.js';
import { LeaderboardsService } from './leaderboards.service.js';
import { RatedPairs } from './rated-pairs.js';
import { Ratings } from './ratings.js';

@Module({
  imports: [RunsModule],
  controllers: [LeaderboardsController],
  providers: [RatedPairs, Ratings, LeaderboardsService, LeaderboardsResolver],
  exports: [Ratings],
})
export class RatingsModule {}
