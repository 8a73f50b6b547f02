import { Module } from '@nestjs/common';
import { AccessModule } from '../../access/access.module.js';
import { LeaguesModule } from '../../competition/leagues/leagues.module.js';
import { RatingsModule } from '../../competition/ratings/ratings.module.js';
import { RunsModule } from '../../runs/life-cycle/runs.module.js';
import { GraphService } from './graph.service.js';
import { WALK_RESOLVERS } from './walks.js';

@Module({
  imports: [AccessModule, LeaguesModule, RatingsModule, RunsModule],
  providers: [GraphService, ...WALK_RESOLVERS],
})
export class GraphModule {}
