import { Module } from '@nestjs/common';
import { ReplaysModule } from '../replays/replays.module.js';
import { runApi } from '../runs/run-api.js';
import { runKindModule } from '../runs/run-kind.module.js';
import { MatchBatchController } from './match-batch.controller.js';
import { MatchBatchResolver } from './match-batch.resolver.js';
import { MatchKind } from './match-kind.js';
import { MatchInput } from './match.input.js';
import { MATCH_NAMES, MatchView } from './match.view.js';

const matches = runApi(MATCH_NAMES, MatchView, MatchInput);

@Module(
  runKindModule(matches, {
    imports: [ReplaysModule],
    controllers: [MatchBatchController],
    providers: [MatchKind, MatchBatchResolver],
  }),
)
export class MatchesModule {}
