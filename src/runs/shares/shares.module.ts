import { Module } from '@nestjs/common';
import { RunsModule } from '../life-cycle/runs.module.js';
import { SharesResolver } from './shares.resolver.js';
import { SharesService } from './shares.service.js';

@Module({
  imports: [RunsModule],
  providers: [SharesService, SharesResolver],
  exports: [SharesService],
})
export class SharesModule {}
