import { Module } from '@nestjs/common';
import { MATCH_INPUT } from '../games/game.shapes.js';
import { classOf } from '../platform/shapes/shape.js';
import { runApi } from '../runs/life-cycle/api/run-api.js';
import { runKindModule } from '../runs/run-kind.module.js';
import { MatchBatchController } from './playing/match-batch.controller.js';
import { MatchBatchResolver } from './playing/match-batch.resolver.js';
import { MatchKind } from './playing/match-kind.js';
import { MATCH_NAMES, MatchView } from './playing/match.shapes.js';
import { ReplaysModule } from './replays/replays.module.js';

const matches = runApi(MATCH_NAMES, MatchView, classOf(MATCH_INPUT));

@Module(
  runKindModule(matches, {
    imports: [ReplaysModule],
    controllers: [MatchBatchController],
    providers: [MatchKind, MatchBatchResolver],
  }),
)
export class MatchesModule {}
