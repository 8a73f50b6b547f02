import { Module } from '@nestjs/common';
import { resourceNames } from '../platform/resource-names.js';
import { ReplaysModule } from '../replays/replays.module.js';
import { runApi } from '../runs/run-api.js';
import { runController } from '../runs/run.controller.js';
import { runResolver } from '../runs/run.resolver.js';
import { RunsModule } from '../runs/runs.module.js';
import { MatchBatchController } from './match-batch.controller.js';
import { MatchBatchResolver } from './match-batch.resolver.js';
import { MatchKind } from './match-kind.js';
import { MatchInput } from './match.input.js';
import { MATCH, MatchView } from './match.view.js';

const matches = runApi(resourceNames(MATCH, 'matches'), MatchView, MatchInput);

@Module({
  imports: [RunsModule, ReplaysModule],
  controllers: [runController(matches), MatchBatchController],
  providers: [MatchKind, runResolver(matches), MatchBatchResolver],
})
export class MatchesModule {}
