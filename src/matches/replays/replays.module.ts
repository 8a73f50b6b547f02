import { Module } from '@nestjs/common';
import { RunsModule } from '../../runs/life-cycle/runs.module.js';
import { LogStore } from '../logs/log-store.js';
import { PlaybackService } from './playback.service.js';
import { ProgramLogsService } from './program-logs.service.js';
import { ReplaysController } from './replays.controller.js';
import { ReplaysResolver } from './replays.resolver.js';
import { ReplaysService } from './replays.service.js';

@Module({
  imports: [RunsModule],
  controllers: [ReplaysController],
  providers: [LogStore, PlaybackService, ProgramLogsService, ReplaysService, ReplaysResolver],
  exports: [LogStore],
})
export class ReplaysModule {}
