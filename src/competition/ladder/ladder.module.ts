import { Module } from '@nestjs/common';
import { RunsModule } from '../../runs/life-cycle/runs.module.js';
import { WebhooksModule } from '../../runs/webhooks/webhooks.module.js';
import { LadderResults } from './ladder-results.js';
import { LadderStandings } from './ladder-standings.js';
import { Ladder } from './ladder.js';
import { PlacementKeeper } from './placement-keeper.js';
import { PlacementKind } from './placement-kind.js';
import { Placements } from './placements.js';

@Module({
  imports: [RunsModule, WebhooksModule],
  providers: [Ladder, LadderResults, LadderStandings, PlacementKeeper, PlacementKind, Placements],
  exports: [Ladder],
})
export class LadderModule {}
