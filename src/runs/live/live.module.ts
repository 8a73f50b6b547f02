import { Module } from '@nestjs/common';
import { AccessModule } from '../../access/access.module.js';
import { RunsModule } from '../life-cycle/runs.module.js';
import { GraphQlSocket } from './graphql-socket.js';
import { LiveService } from './live.service.js';
import { NewsController } from './news.controller.js';
import { NewsService } from './news.service.js';
import { UpdatesResolver } from './updates.resolver.js';

@Module({
  imports: [RunsModule, AccessModule],
  controllers: [NewsController],
  providers: [LiveService, NewsService, UpdatesResolver, GraphQlSocket],
  exports: [LiveService],
})
export class LiveModule {}
