import { Module } from '@nestjs/common';
import { AccessModule } from '../../access/access.module.js';
import { LeaguesModule } from '../leagues/leagues.module.js';
import { ClassListsController } from './class-lists.controller.js';
import { ClassListsResolver } from './class-lists.resolver.js';
import { ClassListsService } from './class-lists.service.js';

@Module({
  imports: [AccessModule, LeaguesModule],
  controllers: [ClassListsController],
  providers: [ClassListsService, ClassListsResolver],
})
export class ClassListsModule {}
