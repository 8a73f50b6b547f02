import { Module } from '@nestjs/common';
import { runApi } from '../runs/life-cycle/api/run-api.js';
import { runKindModule } from '../runs/run-kind.module.js';
import { MatchBatchController } from './playing/match-batch.controller.js';
import { MatchBatchResolver } from './playing/match-batch.resolver.js';
import { MatchKind } from './playing/match-kind.js';
import { MATCH_NAMES, MatchInput, MatchView } from './playing/match.shapes.js';
import { ReplaysModule } from './replays/replays.module.js';

const matches = runApi(MATCH_NAMES, MatchView, MatchInput);

@Module(
  runKindModule(matches, {
    imports: [ReplaysModule],
    controllers: [MatchBatchController],
    providers: [MatchKind, MatchBatchResolver],
  }),
)
export class MatchesModule {}
